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
