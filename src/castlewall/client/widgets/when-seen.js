// Hundreds of pictures at once would hold a page up, so each is there only while it is near.

import { h } from "../platform/dom.js";
import { state } from "../platform/state.js";

/** Its page needs when-seen.css. @param {() => Element | undefined} draw */
export function whenSeen(draw) {
  const isNear = state(false);
  const look = { class: "board-frame", "aria-hidden": "true" };
  const frame = h("div", look, () => isNear.get() && draw());
  /** @type {IntersectionObserverCallback} */
  const note = (entries) => isNear.set(entries[entries.length - 1].isIntersecting);
  new IntersectionObserver(note, { rootMargin: "400px" }).observe(frame);
  return frame;
}
