// Pages through slides, forwards and backwards.

/** @import {Slide} from "./types.js" */

import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { button, enable } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";

/** @param {Slide[]} slides @param {(slide: Slide, at: number) => void} onShow */
export function createPager(slides, onShow) {
  const [title, text] = [h("p", { class: "eyebrow" }), h("p")];
  const back = button({ label: t("Back"), icon: ICONS.back, run: () => show(at - 1), quick: true });
  const next = button(
    { label: t("Next"), icon: ICONS.onward, run: () => show(at + 1), quick: true },
    "primary",
  );
  let at = 0;

  /** @param {number} wanted */
  function show(wanted) {
    at = Math.max(0, Math.min(wanted, slides.length - 1));
    title.textContent = slides[at].title;
    text.textContent = slides[at].text;
    enable(back, at > 0);
    enable(next, at < slides.length - 1);
    onShow(slides[at], at);
  }

  const buttons = slides.length > 1 ? [back, next] : [];
  const words = h(
    "div",
    {
      class: "told",
      "aria-live": "polite",
      tabindex: 0,
      role: "group",
      "aria-label": t("The step"),
    },
    title,
    text,
  );
  return { words, buttons, next, show, at: () => at };
}
