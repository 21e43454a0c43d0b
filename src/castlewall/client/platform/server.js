// Every request of the client, to the server or to a static host.

import { refuseStrangers, ServerGone, withDeadline } from "./deadline.js";
import { Refusal, Setback } from "./refusal.js";
import { retrying, SHORT_DROP } from "./retry.js";
import { today } from "./today.js";
import { language } from "./words.js";

export { ServerGone };

/**
 * @typedef {object} RequestOptions
 * @property {unknown} [body] makes it a POST: of a file as it is, and of all else as JSON
 * @property {AbortSignal} [signal]
 * @property {number} [patience] in milliseconds, for long work that the player can cancel
 */

/**
 * The whole answer. Throws a `Refusal` in the server's words, or `ServerGone`.
 * @param {string} path from the site's root, with no first slash @param {RequestOptions} options
 */
export function request(path, options = {}) {
  const once = () => requestOnce(path, options);
  // Only files are tried again: who asks the server has a way to play on without it.
  return path.endsWith(".json")
    ? retrying(once, { ...SHORT_DROP, signal: options.signal })
    : once();
}

/** @param {string} path @param {RequestOptions} options */
function requestOnce(path, { body, ...limits }) {
  const headers = {
    "accept-language": language,
    "castlewall-date": today(),
    "content-type": "application/json",
  };
  const post = body
    ? { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }
    : {};
  return withDeadline(
    async (signal) => {
      const head = await fetch(path, { ...post, headers, signal }).catch(lost);
      refuseStrangers(head);
      const response = new Response(await head.arrayBuffer().catch(lost), head);
      if (response.ok) return response;
      const refusal = await response.json().catch(lost);
      const Kind = response.headers.has("retry-after") ? Setback : Refusal;
      return typeof refusal?.detail === "string"
        ? Promise.reject(new Kind(refusal.detail))
        : lost();
    },
    { ...limits, path: body ? undefined : path },
  );
}

/**
 * A `request` whose answer is JSON.
 * @param {string} path @param {RequestOptions} [options] @returns {Promise<any>}
 */
export async function askServer(path, options) {
  const answer = await (await request(path, options)).json().catch(lost);
  options?.signal?.throwIfAborted();
  return answer;
}

/** @returns {never} */
function lost() {
  throw new ServerGone();
}

/** Null in place of a refusal. @template T @param {Promise<T>} asked */
export const unlessAway = (asked) =>
  asked.catch((error) => {
    if (error instanceof Refusal || error.name === "TimeoutError") return null;
    throw error;
  });
