// The room beside a board in which the coach speaks. Escape and pad B put it away.

import { h, topDialog } from "../platform/dom.js";
import { catchUp, onChange, state } from "../platform/state.js";

/**
 * `onClose` is called however it goes. It goes by itself once `holds` is false.
 * @typedef {(content: HTMLElement | null, terms?: {onClose?: () => void, holds?: () => boolean})
 *   => void} ShowPanel
 */

/** @param {AbortSignal} signal */
export function createPanel(signal) {
  const shown = state(/** @type {Parameters<ShowPanel>} */ ([null]));
  const content = () => shown.get()[0];

  /** @type {ShowPanel} */
  function show(...next) {
    const [, terms] = shown.get();
    shown.set(next);
    // Whoever shows it goes on to place the focus.
    catchUp();
    terms?.onClose?.();
  }

  /** @param {Event} event */
  function putAway(event) {
    const { key, detail } = /** @type {any} */ (event);
    if (!content() || topDialog() || event.defaultPrevented) return;
    if (key !== "Escape" && detail?.button !== "b") return;
    event.preventDefault();
    show(null);
  }

  for (const type of ["keydown", "pad"]) document.addEventListener(type, putAway, { signal });
  onChange(
    () => shown.get()[1]?.holds?.() ?? true,
    (holds) => holds || show(null),
    signal,
  );
  const element = h("div", { class: "panel", hidden: () => !content() }, content);
  return { element, show, isShown: () => Boolean(content()) };
}
