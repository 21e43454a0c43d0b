/** Everything that the client asks of the server. */

import { h } from "./dom.js";
import { Refusal } from "./notices.js";

export class ServerGone extends Refusal {
  /** @param {string} advice */
  constructor(advice = "Boards you have begun can still be finished.") {
    super(`This needs the server, which cannot be reached. ${advice}`);
  }
}

/**
 * GET, or POST when there is a body. Throws a `Refusal` in the server's words, or `ServerGone`.
 * @param {string} path from the site's root, with no first slash
 * @param {{body?: unknown, signal?: AbortSignal}} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, { body, signal } = {}) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, { ...(body ? post : {}), signal }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  signal?.throwIfAborted();
  throw typeof refusal?.detail === "string" ? new Refusal(refusal.detail) : new ServerGone();
}

/**
 * A `request` whose answer is JSON.
 * @param {string} path @param {{body?: unknown, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, options) {
  const response = await request(path, options);
  return response.json().catch(() => {
    options?.signal?.throwIfAborted();
    throw new ServerGone();
  });
}

/** Null in place of a refusal. @template T @param {Promise<T>} asked */
export const unlessAway = (asked) =>
  asked.catch((error) => {
    if (error instanceof Refusal || error.name === "TimeoutError") return null;
    throw error;
  });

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
