// A reader who is only scrolling past must not be caught by the board.

/** @import {Play} from "../../play/types.js" */
import { h } from "../../platform/dom.js";
import { state } from "../../platform/state.js";
import { t } from "../../platform/words.js";

/** Since the tap, until the frame has been scrolled out of view. */
const playing = state(false);

/**
 * A swipe would draw. So a finger first taps this cover, which embed.css shows only to fingers. A
 * win brings it back, as the reader then reads on.
 * @param {Play} play
 */
export function tapToPlay({ game, signal }) {
  // The wheel would pan a clipped board, which has buttons for that.
  const pass = (/** @type {WheelEvent} */ event) => event.ctrlKey || event.stopPropagation();
  addEventListener("wheel", pass, { capture: true, signal });
  const away = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || playing.set(false),
  );
  away.observe(document.body);
  signal.addEventListener("abort", () => away.disconnect());
  return h(
    "div",
    {
      ...{
        class: "tap-first",
        "aria-hidden": "true",
        hidden: () => playing.get() && !game.isWon(),
      },
      onclick: () => playing.set(true),
      onpointerenter: (event) => playing.set(event.pointerType === "mouse"),
    },
    () => !game.isWon() && h("b", {}, t("Tap to play")),
  );
}
