// A reader who is only scrolling past must not be caught by the board.

import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";

/** Since the tap, until the frame has been scrolled out of view. */
let playing = false;

/** @param {HTMLElement} board @param {AbortSignal} signal */
export function letPageScroll(board, signal) {
  // The wheel would pan a clipped board, which has buttons for that.
  const pass = (/** @type {WheelEvent} */ event) => event.ctrlKey || event.stopPropagation();
  addEventListener("wheel", pass, { capture: true, signal });

  // A swipe would draw. So a finger first taps this cover, which embed.css shows only to fingers.
  const cover = h(
    "div",
    { class: "tap-first", "aria-hidden": "true" },
    h("b", {}, t("Tap to play")),
  );
  cover.hidden = playing;
  board.after(cover);
  /** @param {boolean} on */
  const setPlaying = (on) => {
    playing = cover.hidden = on;
  };
  cover.addEventListener("click", () => setPlaying(true));
  cover.addEventListener("pointerenter", (event) => setPlaying(event.pointerType === "mouse"));
  const away = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || setPlaying(false),
  );
  away.observe(document.body);
  signal.addEventListener("abort", () => away.disconnect());
}
