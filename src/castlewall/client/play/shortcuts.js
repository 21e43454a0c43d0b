import { topDialog } from "../platform/dom.js";

/**
 * Hears the keys that are meant for the page, and not for a dialog, a field or the browser.
 * @type {(hear: (event: KeyboardEvent) => unknown, options: AddEventListenerOptions) => void}
 */
export function onShortcut(hear, options) {
  /** @param {KeyboardEvent} event */
  function screen(event) {
    const typing = /** @type {Element} */ (event.target).matches(".field");
    // Some layouts type ? with AltGr, which counts as Ctrl and Alt together.
    const held = event.repeat || event.metaKey || event.ctrlKey !== event.altKey;
    if (!typing && !held && !topDialog()) hear(event);
  }
  addEventListener("keydown", screen, options);
}
