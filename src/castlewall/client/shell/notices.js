/** Says what went wrong, or what was done, without stopping the player. */

import { h } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { ICONS, icon } from "./icons.js";

/**
 * Stays until it is dismissed or another takes its place.
 * @param {string} text @param {"warning" | "storage" | "done"} tone
 */
export function notify(text, tone = "warning") {
  document.querySelector(".notice")?.remove();
  const dismiss = { class: "button bare quiet", "aria-label": "Dismiss" };
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: `notice ${tone}`, role: "alert" },
    icon(tone === "done" ? ICONS.tick : ICONS.warning),
    h("p", {}, text),
    h("button", { ...dismiss, onclick: () => notice.remove() }, icon(ICONS.close)),
  );
  // Behind a dialog it could be neither heard nor reached.
  (topDialog() ?? document.body).append(notice);
  if (tone === "done") setTimeout(() => notice.remove(), 4000);
}

// Playing on puts a notice away, unless it is about saving, which must not be missed.
for (const type of ["pointerdown", "click", "hashchange"]) {
  const putAway = (/** @type {Event} */ { target }) => {
    const notice = document.querySelector("body > .notice.warning");
    if (!(target instanceof Node && notice?.contains(target))) notice?.remove();
  };
  addEventListener(type, putAway, { capture: true });
}

export function topDialog() {
  return [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
}

/**
 * Do something for the player, and show its refusal if it meets one.
 * @param {() => unknown} work
 * @returns {Promise<unknown> | undefined} a promise only while the work goes on
 */
export function attempt(work) {
  /** @param {unknown} error */
  const explain = (error) => {
    if (error instanceof Refusal) notify(error.message);
    else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
  };
  try {
    const result = work();
    if (result instanceof Promise) return result.catch(explain);
  } catch (error) {
    explain(error);
  }
}
