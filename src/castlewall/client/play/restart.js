/** @import {Play} from "./types.js" */
import { t } from "../platform/words.js";
import { dialogs } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";

/** @param {Play} play */
export async function askToRestart({ board }) {
  const text = t("This wipes the board. The clock runs on, and Undo brings your wall back.");
  const { confirm } = await dialogs();
  if (await confirm({ title: t("Restart?"), text, yes: t("Restart") })) {
    board.dispatch({ type: "clear" });
  }
}

/** For More. @param {Play} play */
export const restart = (play) =>
  play.game.position().sheet.size > 0 &&
  !play.game.isPaused() && {
    label: t("Restart"),
    icon: ICONS.again,
    run: () => askToRestart(play),
  };
