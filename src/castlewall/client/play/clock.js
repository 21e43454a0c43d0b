// Counts the time for which an unsolved board is in view.

/** @import {Kept} from "../saves/types.js" */
import { onChange, state } from "../platform/state.js";

/** A longer silence is a device asleep, and not a player thinking. */
const SILENCE_MS = 5000;

/**
 * @param {Kept} kept @param {{stands: () => boolean, runsUnseen?: () => boolean}} terms
 * @param {AbortSignal} signal
 */
export function startClock(kept, { stands, runsUnseen }, signal) {
  const unsaved = state(0);
  const runs = () => !stands() && !document.hidden;
  let [last, ran] = [performance.now(), runs()];

  function count() {
    const now = performance.now();
    const seen = ran ? Math.min(now - last, SILENCE_MS) : 0;
    if (!kept.now.solved) unsaved.set(unsaved.get() + (runsUnseen?.() ? now - last : seen) / 1000);
    [last, ran] = [now, runs()];
  }

  function save() {
    count();
    if (unsaved.get()) kept.spend(unsaved.get());
    unsaved.set(0);
  }

  const ticking = setInterval(() => {
    count();
    if (unsaved.get() >= 1) save();
  }, 250);
  onChange(stands, save, signal);
  document.addEventListener("visibilitychange", save, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    save();
    kept.close();
  });
  return { save, seconds: () => kept.seconds() + unsaved.get() };
}
