// Counts the time for which an unsolved board is in view.

/** @import {Game} from "./types.js" */

/** As in 4:07 or 1:04:07. @param {number} seconds */
export function timeWords(seconds) {
  const time = new Date((seconds % 3600) * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? time.replace(/^0/, "") : `${Math.floor(seconds / 3600)}:${time}`;
}

/**
 * Call `save` whenever `isPaused` changes.
 * @param {Game} game @param {{onTick: () => void, isPaused: () => boolean}} screen
 * @param {AbortSignal} signal
 */
export function startClock(game, { onTick, isPaused }, signal) {
  let [last, unsaved, inView] = [performance.now(), 0, !document.hidden];

  function count() {
    const now = performance.now();
    // A long silence is a device asleep, not a player thinking.
    if (inView && !game.now.solved) unsaved += Math.min(now - last, 5000) / 1000;
    [last, inView] = [now, !document.hidden && !isPaused()];
  }

  function save() {
    count();
    if (unsaved) game.spend(unsaved);
    unsaved = 0;
  }

  const ticking = setInterval(() => {
    count();
    if (unsaved >= 1) save();
    onTick();
  }, 250);
  document.addEventListener("visibilitychange", save, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    save();
    game.close();
  });
  return { save, seconds: () => game.now.seconds + unsaved };
}
