// The buttons under a board, and the keys that press them.

/** @import {Command} from "../shell/types.js" */
/** @import {Play} from "./types.js" */
import { keyOf } from "../board/keys.js";
import { dress, h } from "../platform/dom.js";
import { onChange } from "../platform/state.js";
import { t, tc } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { dialogs } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { carryOut } from "../shell/notices.js";
import { hint, loadCoach } from "./hint.js";
import { askToRestart } from "./restart.js";
import { onShortcut } from "./shortcuts.js";

/** @param {Command} command */
export const tool = (command) => button(command, "tool");

/** @type {(label: string, type: "undo" | "redo") => (play: Play) => HTMLElement} */
const step =
  (label, type) =>
  ({ board, game }) =>
    tool({
      ...{ label, icon: ICONS[type], quick: true },
      run: () => board.dispatch({ type }),
      enabled: () => game.can(type),
    });
export const undo = step(t("Undo"), "undo");
export const redo = step(t("Redo"), "redo");

/** It clears the selected cell, or else the board, and says which. @param {Play} play */
function clear(play) {
  const { board, game, selected, signal } = play;
  const hasMarks = () => game.position().sheet.size > 0;
  function run() {
    if (!selected()) board.dispatch({ type: "clear" });
    else if (!board.clearCell()) play.say(t("The selected cell has nothing to clear."));
  }
  const restarts = (/** @type {KeyboardEvent} */ event) =>
    keyOf(event) === "r" && hasMarks() && !game.isPaused();
  onShortcut((event) => restarts(event) && carryOut(() => askToRestart(play)), { signal });
  // Fetched once play has begun, so that Restart and the menu outlast the server.
  onChange(game.lastMove, () => dialogs().catch(() => {}));
  const element = tool({ label: t("Clear"), icon: ICONS.clear, run, enabled: hasMarks });
  const scope = () =>
    selected() ? tc("what Clear clears", "cell") : tc("what Clear clears", "all");
  element.append(h("b", { class: "scope", "aria-hidden": "true" }, scope));
  const title = () => (selected() ? t("Clear the selected cell") : t("Clear the whole board"));
  return dress(element, { title });
}

/** @param {Play} play */
const coach = (play) =>
  tool({
    label: t("Coach"),
    icon: ICONS.lamp,
    run: async () => (await loadCoach()).offerHelp(play),
  });

export const DRAWING = [undo, redo, clear];
export const HELP = [hint, coach];
export const USUAL_TOOLS = [...DRAWING, ...HELP];
