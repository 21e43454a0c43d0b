// Tells what a wait for the browser's own engine is spent on, and offers a way out of it.

import { h, topDialog } from "./dom.js";
import { language, t } from "./words.js";

const words = h("p");
const bar = h("progress", { "aria-label": t("The puzzle engine") });
const cancel = h("button", { class: "button", type: "button" });
const card = h(
  "section",
  { class: "engine-wait", "aria-label": t("The puzzle engine") },
  h("div", {}, words, bar),
  cancel,
);

/** @param {number} bytes */
export const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @typedef {{done: number, total: number, isLineDown: boolean}} Fetched */

/** @param {Fetched} fetched */
export function downloadWords({ done, total, isLineDown }) {
  const sizes = { done: megabytes(done), total: megabytes(total) };
  return isLineDown
    ? t("The connection has dropped. Trying again…")
    : t("Fetching the puzzle engine, just once: {done} of {total} MB.", sizes);
}

/**
 * @param {object} state
 * @param {Fetched} [state.fetched]
 * @param {boolean} state.starting @param {number} state.seconds
 * @param {() => void} onCancel
 */
export function showWait({ fetched, starting, seconds }, onCancel) {
  // Behind a dialog it could be neither seen nor reached.
  const dialog = topDialog();
  // A dialog that is itself a wait counts the seconds and has its Cancel. A start takes its line.
  const ownWait = dialog?.querySelector(".wait");
  if (ownWait && !starting) return hideWait();
  cancel.hidden = Boolean(ownWait);
  // A dialog may have a Cancel of its own.
  const label = dialog ? t("Stop waiting") : t("Cancel");
  if (cancel.textContent !== label) cancel.textContent = label;
  cancel.onclick = onCancel;
  if (fetched) {
    words.textContent = downloadWords(fetched);
    bar.value = fetched.done / fetched.total;
  } else {
    words.textContent = starting
      ? t("Starting the puzzle engine…")
      : t("Working: {seconds} s so far.", { seconds });
    bar.removeAttribute("value");
  }
  // The figures change too often to be read out.
  words.setAttribute("aria-live", fetched || !starting ? "off" : "polite");
  const home = ownWait ?? dialog ?? document.body;
  if (card.parentNode !== home) home.append(card);
}

export const hideWait = () => card.remove();
