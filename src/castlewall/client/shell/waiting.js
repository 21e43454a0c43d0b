// A wait for the engine, which shows how long it has been and can be cancelled.

import { h } from "../platform/dom.js";
import { anySignal } from "../platform/signals.js";
import { t } from "../platform/words.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

const UNNOTICED_MS = 400;

/**
 * Cancelling, or leaving the page, drops the request, and the server stops its work.
 * @template T
 * @param {string} title @param {AbortSignal} pageSignal
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function waitFor(title, pageSignal, work) {
  const [cancel, began] = [new AbortController(), performance.now()];
  const time = h("p");
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const ticking = setInterval(() => {
    const seconds = Math.round((performance.now() - began) / 1000);
    time.textContent = t("Working: {seconds} s so far.", { seconds });
    if (dialog) return;
    const stop = button({ label: t("Cancel"), run: () => dialog?.close() });
    stop.autofocus = true;
    const bar = h("progress", { "aria-label": title });
    const wait = h("div", { class: "wait" }, time, bar);
    dialog = openDialog(title, wait, h("div", { class: "actions" }, stop));
    dialog.addEventListener("close", () => cancel.abort());
  }, UNNOTICED_MS);
  try {
    return await work(anySignal(cancel.signal, pageSignal));
  } finally {
    clearInterval(ticking);
    dialog?.close();
  }
}
