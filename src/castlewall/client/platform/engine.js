// The line to the engine. Callers name an operation, and do not know who answers.

import { askServer } from "./server.js";

/**
 * Throws a `Refusal` in the engine's words, or `ServerGone`.
 * @param {string} name of the operation @param {object} data
 * @param {{signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export const ask = (name, data, { signal } = {}) =>
  askServer(`app/${name}`, { body: data, signal, patience: 180_000 });
