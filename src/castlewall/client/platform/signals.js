/**
 * Aborted as soon as one of them is. Safari has `AbortSignal.any` only from 17.4.
 * @param {(AbortSignal | undefined)[]} signals
 */
export function anySignal(...signals) {
  const any = new AbortController();
  for (const each of signals) {
    if (each?.aborted) any.abort(each.reason);
    each?.addEventListener("abort", () => any.abort(each.reason), { signal: any.signal });
  }
  return any.signal;
}

/** @type {AbortController | undefined} */
let stay;

/** Aborted when the player leaves the page that is shown now. */
export const pageSignal = () => stay?.signal;

/** For the router: ends the last page's signal, and gives that of the next. */
export function nextPageSignal() {
  stay?.abort();
  stay = new AbortController();
  return stay.signal;
}

/** Whether the work ended only because nobody waits for it any more. @param {unknown} error */
export const isAbort = (error) => error instanceof Error && error.name === "AbortError";
