// The ? button.

/** @import {Play} from "./types.js" */
import { mend } from "../board/answer.js";
import { dress, h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { Refusal } from "../platform/refusal.js";
import { sentences, t, tn } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { onShortcut } from "./shortcuts.js";

export const HINTS = 3;
const ALL_USED = t("All three hints for this board are used.");

export const loadCoach = () => load(import("./help.js"), "coach/coach.css");

/** @param {Play} play */
export function hint(play) {
  const { board, game, signal } = play;
  const left = () => Math.max(HINTS - (game.help().hint ?? 0), 0);

  async function run() {
    if (game.isWon()) throw new Refusal(t("The board is solved: there is nothing to mend."));
    if (!left()) return play.say(ALL_USED);
    if (!(await game.allowHelp())) return;
    const answer = await game.answer();
    // Another player, or another tab, may have taken the last one meanwhile.
    if (!left()) return play.say(ALL_USED);
    const action = !signal.aborted && mend(game.position(), answer);
    if (!action) return;
    game.countHelp("hint");
    board.dispatch(action);
    if (game.isWon()) return;
    const added = action.lifts ? t("Lifted a wrong cross and drew a link.") : t("Drew a link.");
    const done = action.wall ? added : t("Rubbed out a wrong link.");
    play.say(sentences(done, tn("{count} hint left.", "{count} hints left.", left())), {
      offer: { label: t("Why?"), run: async () => (await loadCoach()).sayWhy(play, action.link) },
      highlight: { links: [action.link] },
    });
  }

  const tool = button({ label: t("Hint"), icon: ICONS.hint, run }, "tool");
  tool.append(h("b", { class: "count" }, () => `${left()}`));
  onShortcut(({ key }) => key === "?" && !game.isPaused() && tool.click(), { signal });
  return dress(tool, { "aria-label": () => tn("Hint {count} left", "Hint {count} left", left()) });
}
