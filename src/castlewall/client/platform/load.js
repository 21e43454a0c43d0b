// Fetches the parts of the client that the first board does without.

import { checkLine, ServerGone, StrangersPage, withDeadline } from "./deadline.js";
import { h, topDialog } from "./dom.js";
import { retrying, SHORT_DROP } from "./retry.js";
import { pageSignal } from "./signals.js";
import { t } from "./words.js";

export const UNNOTICED_MS = 500;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path from the client's folder */
function loadSheet(path) {
  const loading =
    sheets.get(path) ??
    new Promise((onload, reject) => {
      const href = `app/client/${path}`;
      const onerror = () => {
        sheets.delete(path);
        reject(new ServerGone());
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(path, loading);
  return loading;
}

/**
 * Fetch a part of the client on demand: `load(import("./share.js"), "share/share.css")`.
 * The wait ends with the page, so that no dialog of it opens over the next.
 * @template T
 * @param {Promise<T>} module @param {string[]} styles paths from the client's folder
 */
export function load(module, ...styles) {
  const words = h("div", { class: "card loading part", role: "status" }, t("Loading…"));
  const say = () => {
    if (!document.querySelector(".loading")) (topDialog() ?? document.body).append(words);
  };
  const timer = setTimeout(say, UNNOTICED_MS);
  return loadUntil(pageSignal(), module, ...styles).finally(() => {
    clearTimeout(timer);
    words.remove();
  });
}

/**
 * As `load`, for a part that belongs to no page.
 * @template T
 * @param {AbortSignal | undefined} signal @param {Promise<T>} module @param {string[]} styles
 */
export function loadUntil(signal, module, ...styles) {
  const fetched = module.catch((error) => {
    if (!(error instanceof TypeError && /import|MIME type/i.test(error.message))) throw error;
    // An older browser does not ask twice for a module that it failed to get.
    throw new ServerGone(t("Reload the page once it is back."));
  });
  const sheet = (/** @type {string} */ path) =>
    retrying(() => loadSheet(path), { ...SHORT_DROP, signal });
  const all = Promise.all([fetched, ...styles.map(sheet)]);
  const explained = all.catch(async (error) => {
    // A failed import does not tell a sign-in page from silence.
    if (error instanceof ServerGone) await checkLine().catch(keepStrangers);
    throw error;
  });
  // If one file of the client is stored, all are.
  const limits = { signal, patience: 60_000, path: "app/client/main.js" };
  return withDeadline(async () => (await explained)[0], limits);
}

/** @param {unknown} error */
function keepStrangers(error) {
  if (error instanceof StrangersPage) throw error;
}
