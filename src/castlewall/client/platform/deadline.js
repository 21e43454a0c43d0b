// The one time limit on all that is fetched. Slow work is told from a dead line by asking the host
// for something that it answers at once.

import { hasServer } from "./host.js";
import { Refusal } from "./refusal.js";
import { anySignal } from "./signals.js";
import { t } from "./words.js";

const [CHECK_EVERY_MS, CHECK_TAKES_MS, USUAL_PATIENCE_MS] = [3000, 5000, 20_000];

/** No answer came, or none of ours. */
export class ServerGone extends Refusal {
  /** @param {string} advice @param {string} cause */
  constructor(
    advice = t("Boards you have begun can still be finished."),
    cause = hasServer
      ? t("This needs the server, which cannot be reached.")
      : t("This needs the network, which cannot be reached."),
  ) {
    super(t("{cause} {advice}", { cause, advice }));
  }
}

export class StrangersPage extends ServerGone {}

/** The line has held its bytes back, and not broken, so what was asked for may yet come. */
export class Silence extends ServerGone {}

/** The game asks for no page but its first, so one that comes is someone else's. */
export function refuseStrangers(/** @type {Response} */ { ok, status, headers }) {
  if (status !== 511 && !(ok && headers.get("content-type")?.includes("text/html"))) return;
  throw new StrangersPage(
    t("It may want you to sign in: open any other site to see."),
    t("The network answered with a page of its own."),
  );
}

/** Throws `ServerGone` unless the host answers. The service worker leaves a HEAD alone. */
export async function checkLine() {
  const signal = AbortSignal.timeout(CHECK_TAKES_MS);
  const asked = fetch("app/client/main.js", { method: "HEAD", cache: "no-store", signal });
  const response = await asked.catch(() => null);
  if (response) refuseStrangers(response);
  else if (signal.aborted) throw new Silence();
  if (!response || response.status >= 500) throw new ServerGone();
}

/** @param {string} [path] */
const isStored = (path) =>
  path &&
  navigator.serviceWorker?.controller &&
  caches.match(path, { ignoreVary: true }).catch(() => {});

/**
 * What the work gives, unless the line dies, patience runs out or the signal is aborted first.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @param {{signal?: AbortSignal, patience?: number, path?: string}} options `patience` is in
 *   milliseconds. If the work only gets the file at `path`, and that is stored, it needs no line.
 * @returns {Promise<T>}
 */
export function withDeadline(work, { signal, patience = USUAL_PATIENCE_MS, path } = {}) {
  const over = new AbortController();
  const ended = anySignal(over.signal, signal);
  const giveUp = (/** @type {unknown} */ why) => over.abort(why);
  const check = async () => (await isStored(path)) || checkLine().catch(giveUp);
  const checks = setInterval(check, CHECK_EVERY_MS);
  const limit = setTimeout(
    () => giveUp(new ServerGone(t("Try again."), t("The answer did not come in time."))),
    patience,
  );
  return new Promise((resolve, reject) => {
    ended.throwIfAborted();
    ended.addEventListener("abort", () => reject(ended.reason));
    work(ended).then(resolve, reject);
  }).finally(() => {
    clearInterval(checks);
    clearTimeout(limit);
    over.abort();
  });
}
