// Keeps the screen awake while the player thinks.

/** @import {Game} from "./types.js" */
import { distinct, follow, state } from "../platform/state.js";

const IDLE_MS = 10 * 60_000;

/** @param {Game} game @param {AbortSignal} signal */
export function stayAwake(game, signal) {
  const isNear = state(false);
  let idle = 0;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let held;

  function touch() {
    // A hidden page loses its lock, and has to ask again.
    isNear.set(!document.hidden);
    clearTimeout(idle);
    idle = window.setTimeout(() => isNear.set(false), IDLE_MS);
  }

  /** A browser may lack it, or refuse it, as on a low battery. @param {boolean} on */
  function hold(on) {
    held?.then((lock) => lock?.release());
    held = on ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  }

  for (const type of ["pointerdown", "keydown", "pad", "visibilitychange"]) {
    document.addEventListener(type, touch, { capture: true, signal });
  }
  touch();
  const isWanted = () => isNear.get() && !game.isWon() && !game.isPaused() && !signal.aborted;
  follow(() => hold(distinct(isWanted)), signal);
  signal.addEventListener("abort", () => {
    clearTimeout(idle);
    hold(false);
  });
}
