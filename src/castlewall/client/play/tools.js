// The buttons under the board, and the keys that press them.

/** @import {Play, PlayOptions} from "./types.js" */
import { keyOf } from "../board/keys.js";
import { canRedo, canUndo } from "../board/timeline.js";
import { load } from "../platform/load.js";
import { t } from "../platform/words.js";
import { enable } from "../shell/controls.js";
import { dialogs } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { attempt, topDialog } from "../shell/notices.js";
import { addHint } from "./help.js";

/** @param {Play} play @param {PlayOptions} options */
export function addTools(play, { clearing, shared, help = true }) {
  const { board, addTool, signal } = play;
  /** @type {(label: string, type: "undo" | "redo" | "clear") => HTMLElement} */
  const tool = (label, type) =>
    addTool({
      label,
      icon: ICONS[type],
      run: () => board.dispatch({ type }),
      quick: type !== "clear",
    });

  async function restart() {
    const text = t("This wipes the board. The clock runs on, and Undo brings your wall back.");
    const { confirm } = await dialogs();
    if (await confirm({ title: t("Restart?"), text, yes: t("Restart") })) {
      board.dispatch({ type: "clear" });
    }
  }

  function clearCell() {
    if (!board.clearCell())
      play.say(t("Select a cell that has wall or a cross, then press Clear cell."));
  }

  const [undo, redo] = [tool(t("Undo"), "undo"), tool(t("Redo"), "redo")];
  if (clearing === "cell") addTool({ label: t("Clear cell"), icon: ICONS.cell, run: clearCell });
  const wipe =
    clearing === "cell"
      ? addTool({ label: t("Restart"), icon: ICONS.again, run: restart })
      : tool(t("Clear board"), "clear");
  const coach = () => load(import("./coach/coach.js"), "play/coach/coach.css");
  const hint = help ? addHint(play, coach) : null;
  if (help)
    addTool({
      label: t("Coach"),
      icon: ICONS.lamp,
      run: async () => (await coach()).offerHelp(play),
    });

  function draw() {
    enable(undo, shared?.can("undo") ?? canUndo(board.timeline));
    enable(redo, shared?.can("redo") ?? canRedo(board.timeline));
    enable(wipe, board.position.sheet.size > 0);
  }
  play.onChange(draw);
  // Fetched once play has begun, so that Restart and the menu outlast the server.
  play.onChange(() => dialogs().catch(() => {}));
  draw();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const typing = /** @type {Element} */ (event.target).matches(".field");
    // Some layouts type ? with AltGr, which counts as Ctrl and Alt together.
    if (typing || topDialog() || event.repeat || event.metaKey || event.ctrlKey !== event.altKey)
      return;
    if (play.paused) return;
    if (event.key === "?") hint?.click();
    else if (keyOf(event) === "r" && !wipe.ariaDisabled) attempt(restart);
  }
  addEventListener("keydown", onKey, { signal });
}
