// The whole solve, over the player's board, which it leaves as it was.

/** @import {Puzzle, Sheet} from "../board/types.js" */
/** @import {Explanation} from "./types.js" */
import { linkSpot, WALL } from "../board/spots.js";
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { openDialog } from "../shell/dialog.js";
import { difficultyNote } from "./difficulty.js";
import { createReplay } from "./replay.js";

/** Of the one that a link has led away from, for Back. @type {(() => void) | undefined} */
let showAgain;
let latest = new AbortController();

addEventListener("pageshown", () => history.state?.walkthrough && showAgain?.());

/**
 * It opens at the first step that draws wall which the player lacks.
 * @param {Puzzle} puzzle @param {Explanation} explanation @param {Sheet} sheet
 */
export function openWalkthrough(puzzle, { steps, summary, difficulty, techniques }, sheet) {
  latest.abort();
  const open = new AbortController();
  latest = open;
  const replay = createReplay(puzzle, steps, summary, open.signal);
  const rating = difficulty !== null && difficultyNote({ difficulty, techniques });
  const options = h("div", { class: "about-solve" }, rating, replay.keySwitch);
  // It fills a phone's screen as a page does, so it has a place in the history as a page has.
  const place = Date.now();
  history.pushState({ walkthrough: place }, "");
  function show() {
    if (history.state.walkthrough !== place) return;
    const dialog = openDialog(t("Walkthrough"), options, replay.element);
    dialog.classList.add("walkthrough");
    showAgain = undefined;
    keepPlace(dialog, () => {
      replay.pause();
      showAgain = show;
    });
    dialog.addEventListener("close", () => showAgain || open.abort());
    replay.next.focus();
  }
  show();
  const news = steps.findIndex(({ walls = [] }) =>
    walls.some((link) => sheet.get(linkSpot(link)) !== WALL),
  );
  const known = steps.slice(0, Math.max(news, 0)).findLastIndex(({ walls }) => walls?.length);
  replay.start(known + 1);
  replay.next.focus();
}

/**
 * Back closes it, and closing it goes back. A link leads on, and leaves its place in the history.
 * @param {HTMLDialogElement} dialog @param {() => void} onLink
 */
function keepPlace(dialog, onLink) {
  const closed = new AbortController();
  const { signal } = closed;
  dialog.addEventListener("close", () => {
    closed.abort();
    if (history.state?.walkthrough) history.back();
  });
  addEventListener("popstate", () => dialog.close(), { signal });
  const follow = (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey) return;
    // At once, as the dialog is closing.
    event.preventDefault();
    onLink();
    location.assign(/** @type {HTMLAnchorElement} */ (link).href);
  };
  addEventListener("click", follow, { signal });
}
