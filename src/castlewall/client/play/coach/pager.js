// Pages through slides, forwards and backwards.

/** @import {Slide} from "./types.js" */

import { t } from "../../platform/words.js";
import { button, enable } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";

/**
 * @param {() => Slide[]} slides
 * @param {(slide: Slide, at: number) => void} onShow
 */
export function createPager(slides, onShow) {
  const back = button({ label: t("Back"), icon: ICONS.back, run: () => show(at - 1), quick: true });
  const next = button(
    { label: t("Next"), icon: ICONS.onward, run: () => show(at + 1), quick: true },
    "primary",
  );
  let at = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const last = slides().length - 1;
    at = Math.max(0, Math.min(wanted, last));
    enable(back, at > 0);
    enable(next, at < last);
    onShow(slides()[at], at);
  }

  return { buttons: slides().length > 1 ? [back, next] : [], next, show, at: () => at };
}
