/** Everything that the client asks of the server. */

import { Refusal } from "./refusal.js";
import { language } from "./words.js";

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
  const headers = { "accept-language": language, "content-type": "application/json" };
  const post = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(path, { ...post, headers, signal }).catch(() => null);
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
export async function askServer(path, options) {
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
