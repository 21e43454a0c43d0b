// Fetches the parts of the client that the first board does without.

import { h } from "./dom.js";
import { ServerGone } from "./server.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path from the client's folder */
function loadSheet(path) {
  const loading =
    sheets.get(path) ??
    new Promise((onload, reject) => {
      const href = new URL(`../${path}`, import.meta.url).href;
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
 * Fetch a part of the client on demand: `load(import("./share.js"), "play/share.css")`.
 * @template T
 * @param {Promise<T>} module @param {string[]} styles paths from the client's folder
 */
export async function load(module, ...styles) {
  const fetched = module.catch((error) => {
    if (!(error instanceof TypeError && /import/i.test(error.message))) throw error;
    // A browser does not ask twice for a module that it failed to get.
    throw new ServerGone("Reload the page once it is back.");
  });
  return (await Promise.all([fetched, ...styles.map(loadSheet)]))[0];
}
