// The one place that tries again, with growing pauses.

import { ServerGone, StrangersPage } from "./deadline.js";
import { Setback } from "./refusal.js";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [400, 20_000];

/** For a file that a player is waiting for. A sign-in page is told of at once. */
export const SHORT_DROP = {
  patience: 6000,
  when: (/** @type {unknown} */ error) =>
    error instanceof ServerGone && !(error instanceof StrangersPage),
};

/** Whether another try could get past it. @param {unknown} error */
export const mayPass = (error) => error instanceof ServerGone || error instanceof Setback;

/**
 * What the work gives, once it does. It must be safe to do twice. The last error is thrown when
 * patience has run out, and at once if another try would not help.
 * @template T
 * @param {() => Promise<T>} work
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {number} [options.patience] in milliseconds, after which no try is begun
 * @param {number} [options.longestPause]
 * @param {(error: unknown) => boolean} [options.when] another try may help
 * @returns {Promise<T>}
 */
export async function retrying(work, options = {}) {
  const { signal, patience = Infinity, longestPause = LONGEST_PAUSE_MS, when = mayPass } = options;
  const end = performance.now() + patience;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, longestPause)) {
    signal?.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      const left = end - performance.now();
      if (left <= 0 || !when(error)) throw error;
      await rest(Math.min(pause, left), signal);
    }
  }
}

/** Cut short when the browser finds a network. @param {number} ms @param {AbortSignal} [signal] */
function rest(ms, signal) {
  const over = new AbortController();
  return new Promise((done) => {
    setTimeout(done, ms);
    addEventListener("online", done, { signal: over.signal });
    signal?.addEventListener("abort", done, { signal: over.signal });
  }).finally(() => over.abort());
}
