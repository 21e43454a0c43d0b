// The ? button, and the gate that all help passes.

/** @import {Play, PlayOptions, Save} from "./types.js" */
import { mend } from "../board/answer.js";
import { h, plural } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { ICONS } from "../shell/icons.js";

const HINTS = 3;
const DOUBTS = {
  multiple: "this one has several",
  none: "this one has none",
  unknown: "it is not known how many this one has",
};

/** @type {(save: Save, options: PlayOptions) => Promise<boolean>} */
export async function allowHelp({ verdict = "unique" }, { mayHelp }) {
  if (verdict === "unique") return mayHelp?.() ?? true;
  throw new Refusal(`Help needs a board with one answer, and ${DOUBTS[verdict]}.`);
}

/** As in "with 2 hints and 1 nudge". @param {Save["help"]} help */
export function helpWords(help) {
  const used = Object.entries(help).map(([noun, count]) => plural(count, noun));
  return `with ${new Intl.ListFormat("en-GB").format(used) || "no help"}`;
}

/** @param {Play} play @param {() => Promise<typeof import("./coach/coach.js")>} coach */
export function addHint(play, coach) {
  const { board, game } = play;
  const left = () => Math.max(HINTS - (game.now.help.hint ?? 0), 0);

  async function run() {
    if (board.review.won) return;
    if (!left()) return play.say("All three hints for this board are used.");
    if (!(await play.allowHelp())) return;
    const answer = await play.answer();
    const action = !play.signal.aborted && mend(board.position, answer);
    if (!action) return;
    play.countHelp("hint");
    board.dispatch(action);
    if (board.review.won) return;
    const added = action.lifts ? "Lifted a wrong cross and drew a link." : "Drew a link.";
    play.say(
      `${action.wall ? added : "Rubbed out a wrong link."} ${plural(left(), "hint")} left.`,
      {
        label: "Why?",
        run: async () => (await coach()).sayWhy(play, action.link),
      },
    );
    board.set({ highlight: { links: [action.link] } });
    lit = true;
  }

  let lit = false;
  const tool = play.addTool({ label: "Hint", icon: ICONS.hint, run });
  const count = tool.appendChild(h("b", { class: "count" }));
  const draw = () => {
    if (lit) board.set({ highlight: null });
    lit = false;
    count.textContent = `${left()}`;
    tool.ariaLabel = `Hint ${left()} left`;
  };
  play.onChange(draw);
  draw();
  return tool;
}
