// Two hundred pictures at once would hold a phone up, so each is drawn as it comes near.

import { h } from "../../platform/dom.js";

/** @param {() => Element} draw */
export function whenSeen(draw) {
  const frame = h("div", { class: "pack-picture", "aria-hidden": "true" });
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      frame.append(draw());
    },
    { rootMargin: "400px" },
  );
  observer.observe(frame);
  return frame;
}
