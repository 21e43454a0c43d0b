// The whole solve, over the player's board, which it leaves as it was.

/** @import {Puzzle, Sheet} from "../../board/types.js" */
/** @import {Step} from "./types.js" */
import { linkSpot, WALL } from "../../board/spots.js";
import { t } from "../../platform/words.js";
import { openDialog } from "../../shell/dialog.js";
import { createReplay } from "./replay.js";

/**
 * It opens at the first step that draws wall which the player lacks.
 * @param {Puzzle} puzzle @param {{steps: Step[], summary: string}} explanation @param {Sheet} sheet
 */
export function openWalkthrough(puzzle, { steps, summary }, sheet) {
  const open = new AbortController();
  const replay = createReplay(puzzle, steps, summary, open.signal);
  const dialog = openDialog(t("Walkthrough"), replay.element);
  dialog.classList.add("walkthrough");
  dialog.addEventListener("close", () => open.abort());
  const news = steps.findIndex(({ walls = [] }) =>
    walls.some((link) => sheet.get(linkSpot(link)) !== WALL),
  );
  const known = steps.slice(0, Math.max(news, 0)).findLastIndex(({ walls }) => walls?.length);
  replay.start(known + 1);
  replay.next.focus();
}
