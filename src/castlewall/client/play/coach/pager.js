// Pages through frames, forwards and backwards.

import { h } from "../../platform/dom.js";
/** @import {Frame} from "./types.js" */
import { button, enable } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";

/** @param {Frame[]} frames @param {(frame: Frame, at: number) => void} onShow */
export function createPager(frames, onShow) {
  const [title, text] = [h("p", { class: "eyebrow" }), h("p")];
  const back = button({ label: "Back", icon: ICONS.back, run: () => show(at - 1) });
  const next = button({ label: "Next", icon: ICONS.onward, run: () => show(at + 1) }, "primary");
  let at = 0;

  /** @param {number} wanted */
  function show(wanted) {
    at = Math.max(0, Math.min(wanted, frames.length - 1));
    title.textContent = frames[at].title;
    text.textContent = frames[at].text;
    enable(back, at > 0);
    enable(next, at < frames.length - 1);
    onShow(frames[at], at);
  }

  const buttons = frames.length > 1 ? [back, next] : [];
  const words = h(
    "div",
    { class: "told", "aria-live": "polite", tabindex: 0, role: "group", "aria-label": "The step" },
    title,
    text,
  );
  return { words, buttons, next, show, at: () => at };
}
