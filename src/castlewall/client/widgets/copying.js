// When the server's copy of the progress is brought up to date: rarely, and never with a move
// waiting for it.

import { allNames } from "../platform/browser-storage.js";
import { Refusal } from "../platform/refusal.js";
import { retrying } from "../platform/retry.js";
import { askServer } from "../platform/server.js";
import { follow, state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { changes, exchange } from "../saves/copy.js";
import { copyState } from "../saves/copy-state.js";
import { notify } from "../shell/notices.js";

/** Changes are gathered for this long. */
const GATHER_MS = 1500;
/** The least time between two exchanges: for a win, for other work, and to hear from others. */
const [WON_MS, WORK_MS, LISTEN_MS] = [5000, 15_000, 60_000];

/** Why the copy is behind, unless it is only the network. */
export const copyTrouble = state("");

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let [last, isTrying, hasInvited] = [-Infinity, false, false];

/** After all other work on the copy, in any tab. @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  // Over plain HTTP there are no locks. Two tabs at once then cost only a fresh join.
  const done = queue.then(() => navigator.locks?.request("castlewall-copy", work) ?? work());
  queue = done.catch(() => {});
  return /** @type {Promise<T>} */ (done);
}

/** One try, which throws what it meets. */
export const exchangeNow = () =>
  inTurn(async () => {
    last = performance.now();
    await exchange((path, body) => askServer(`app/${path}`, { body }));
    copyTrouble.set("");
  });

/** In the background, for as long as the network takes. */
export async function exchangeSoon() {
  if (isTrying) return;
  isTrying = true;
  try {
    await retrying(exchangeNow);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Whoever has linked devices counts on it. For others the settings say so.
    if (copyState.read().linked && !copyTrouble.get()) notify(error.message, "storage");
    copyTrouble.set(error.message);
  } finally {
    isTrying = false;
  }
}

/** Another device may join at any moment. */
export function expectDevice() {
  hasInvited = true;
}

/** The other device sends its boards, drafts and packs only once it hears that it is linked. */
export function expectWork() {
  for (const seconds of [0, 2, 4, 7, 12, 20, 35]) setTimeout(exchangeSoon, seconds * 1000);
}

const hasCompany = () => hasInvited || copyState.read().linked;

/** Gives the first exchange. */
export function keepCopy() {
  let willLook = false;
  const lookSoon = () => {
    if (!willLook) setTimeout(look, GATHER_MS);
    willLook = true;
  };
  function look() {
    willLook = false;
    const waiting = changes();
    if (!waiting.length) return;
    const isWin = waiting.some(({ won }) => won);
    const pause = copyTrouble.get() ? LISTEN_MS : isWin ? WON_MS : WORK_MS;
    if (performance.now() - last >= pause) exchangeSoon();
    lookSoon();
  }
  follow(() => allNames() && lookSoon(), new AbortController().signal);
  const listen = () => !document.hidden && hasCompany() && exchangeSoon();
  setInterval(() => performance.now() - last > WORK_MS && listen(), LISTEN_MS);
  addEventListener("online", listen);
  addEventListener("focus", listen);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? changes().length && exchangeSoon() : listen(),
  );
  return exchangeSoon();
}

/** The system that this device runs, by which its player can tell it from their others. */
export function ownSystem() {
  const found = /iPhone|iPad|Android|Windows|Mac|CrOS/.exec(navigator.userAgent)?.[0];
  // An iPad calls itself a Mac.
  if (found === "Mac" && navigator.maxTouchPoints > 1) return "iPad";
  return found?.replace("CrOS", "Chromebook") ?? (/Linux/.test(navigator.userAgent) ? "Linux" : "");
}

/** @param {string} system */
export const systemWords = (system) => system || t("Another device");
