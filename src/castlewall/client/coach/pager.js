// Pages through slides, forwards and backwards.

/** @import {Slide} from "./types.js" */

import { state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";

/**
 * @param {() => Slide[]} slides
 * @param {(slide: Slide, at: number) => void} onShow
 */
export function createPager(slides, onShow) {
  const at = state(0);
  const last = () => slides().length - 1;
  /** @type {(by: number, face: {label: string, icon: string}, look?: string) => HTMLElement} */
  const step = (by, face, look) =>
    button(
      {
        ...face,
        quick: true,
        run: () => show(at.get() + by),
        enabled: () => at.get() + by in slides(),
      },
      look,
    );
  const back = step(-1, { label: t("Back"), icon: ICONS.back });
  const next = step(1, { label: t("Next"), icon: ICONS.onward }, "primary");

  /** @param {number} wanted */
  function show(wanted) {
    at.set(Math.max(0, Math.min(wanted, last())));
    onShow(slides()[at.get()], at.get());
  }

  return { buttons: last() > 0 ? [back, next] : [], next, show, at: at.get };
}
