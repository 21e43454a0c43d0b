// The whole solve, over the player's board, which it leaves as it was.

/** @import {Puzzle, Sheet} from "../../board/types.js" */
/** @import {Explanation} from "./types.js" */
import { linkSpot, WALL } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { openDialog } from "../../shell/dialog.js";
import { difficultyNote } from "../difficulty.js";
import { createReplay } from "./replay.js";

/**
 * It opens at the first step that draws wall which the player lacks.
 * @param {Puzzle} puzzle @param {Explanation} explanation @param {Sheet} sheet
 */
export function openWalkthrough(puzzle, { steps, summary, difficulty, techniques }, sheet) {
  const open = new AbortController();
  const replay = createReplay(puzzle, steps, summary, open.signal);
  const rating = difficulty !== null && difficultyNote({ difficulty, techniques });
  const options = h("div", { class: "about-solve" }, rating, replay.keySwitch);
  const dialog = openDialog(t("Walkthrough"), options, replay.element);
  dialog.classList.add("walkthrough");
  dialog.addEventListener("close", () => open.abort());
  closeOnBack(dialog, open.signal);
  const news = steps.findIndex(({ walls = [] }) =>
    walls.some((link) => sheet.get(linkSpot(link)) !== WALL),
  );
  const known = steps.slice(0, Math.max(news, 0)).findLastIndex(({ walls }) => walls?.length);
  replay.start(known + 1);
  replay.next.focus();
}

/**
 * It fills a phone's screen as a page does, so it has a place in the history as a page has.
 * @param {HTMLDialogElement} dialog @param {AbortSignal} closed
 */
function closeOnBack(dialog, closed) {
  history.pushState({ walkthrough: true }, "");
  addEventListener("popstate", () => dialog.close(), { signal: closed });
  closed.addEventListener("abort", () => history.state?.walkthrough && history.back());
  /** A lesson takes over that place, so that one Back leads from it to the board. */
  const follow = (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.replace(/** @type {HTMLAnchorElement} */ (link).href);
  };
  addEventListener("click", follow, { signal: closed });
}
