// The ? button, and the gate that all help passes.

/** @import {HelpKind, Play, PlayOptions, Save} from "./types.js" */
import { mend } from "../board/answer.js";
import { h } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { listed, sentences, t, tn } from "../platform/words.js";
import { ICONS } from "../shell/icons.js";

const HINTS = 3;
const DOUBTS = {
  multiple: t("Help needs a board with one answer, and this one has several."),
  none: t("Help needs a board with one answer, and this one has none."),
  unknown: t("Help needs a board with one answer, and it is not known how many this one has."),
};
/** @type {Record<HelpKind, (count: number) => string>} */
const USED = {
  hint: (count) => tn("{count} hint", "{count} hints", count),
  nudge: (count) => tn("{count} nudge", "{count} nudges", count),
  check: (count) => tn("{count} check", "{count} checks", count),
  walkthrough: (count) => tn("{count} walkthrough", "{count} walkthroughs", count),
};

/** @type {(save: Save, options: PlayOptions) => Promise<boolean>} */
export async function allowHelp({ verdict = "unique" }, { mayHelp }) {
  if (verdict === "unique") return mayHelp?.() ?? true;
  throw new Refusal(DOUBTS[verdict]);
}

/** As in "2 hints and 1 nudge"; "" for none. @param {Save["help"]} used */
export function helpWords(used) {
  const counts = /** @type {[HelpKind, number][]} */ (Object.entries(used));
  return listed(counts.map(([kind, count]) => USED[kind](count)));
}

/**
 * @param {string} time "" where there is no clock
 * @param {Save["help"] | null} used null where there is no help to be had
 */
export function solvedWords(time, used) {
  if (!used) return time ? t("Solved in {time}.", { time }) : t("Solved.");
  const help = helpWords(used);
  if (!help)
    return time ? t("Solved in {time} with no help.", { time }) : t("Solved with no help.");
  return time
    ? t("Solved in {time} with {help}.", { time, help })
    : t("Solved with {help}.", { help });
}

/** @param {Play} play @param {() => Promise<typeof import("./coach/coach.js")>} coach */
export function addHint(play, coach) {
  const { board, game } = play;
  const left = () => Math.max(HINTS - (game.now.help.hint ?? 0), 0);

  async function run() {
    if (board.review.won) throw new Refusal(t("The board is solved: there is nothing to mend."));
    if (!left()) return play.say(t("All three hints for this board are used."));
    if (!(await play.allowHelp())) return;
    const answer = await play.answer();
    const action = !play.signal.aborted && mend(board.position, answer);
    if (!action) return;
    play.countHelp("hint");
    board.dispatch(action);
    if (board.review.won) return;
    const added = action.lifts ? t("Lifted a wrong cross and drew a link.") : t("Drew a link.");
    const done = action.wall ? added : t("Rubbed out a wrong link.");
    play.say(sentences(done, tn("{count} hint left.", "{count} hints left.", left())), {
      label: t("Why?"),
      run: async () => (await coach()).sayWhy(play, action.link),
    });
    board.set({ highlight: { links: [action.link] } });
    lit = true;
  }

  let lit = false;
  const tool = play.addTool({ label: t("Hint"), icon: ICONS.hint, run });
  const count = tool.appendChild(h("b", { class: "count" }));
  const draw = () => {
    if (lit) board.set({ highlight: null });
    lit = false;
    count.textContent = `${left()}`;
    tool.ariaLabel = tn("Hint {count} left", "Hint {count} left", left());
  };
  play.onChange(draw);
  draw();
  return tool;
}
