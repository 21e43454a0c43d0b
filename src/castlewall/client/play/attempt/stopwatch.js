// Times an attempt, and notices when the time can no longer be trusted.

const TICK_MS = 1000;
const JUMP_MS = 3000;
// A tab in the background may get only one tick a minute, and has not been suspended.
const SILENCE_MS = { seen: 15_000, hidden: 90_000 };

/**
 * @typedef {object} Listeners
 * @property {() => boolean} isRanked Otherwise time out of view does not count.
 * @property {() => boolean} isPaused Call `tick` whenever this changes.
 * @property {(milliseconds: number) => void} onTick
 * @property {(cause: "clock-jumped" | "suspended") => void} onBreak
 */

/**
 * @param {number} before milliseconds from earlier sittings
 * @param {Listeners} listeners
 * @param {AbortSignal} signal stops it
 */
export function startStopwatch(before, { isRanked, isPaused, onTick, onBreak }, signal) {
  const look = () => ({ steady: performance.now(), date: Date.now(), hidden: document.hidden });
  let [last, total] = [look(), before];
  let [prompted, paused] = [false, false];

  function tick() {
    const [was, now] = [last, look()];
    last = now;
    const passed = now.steady - was.steady;
    const silent = !prompted && passed > SILENCE_MS[was.hidden || now.hidden ? "hidden" : "seen"];
    prompted = false;
    if (!silent && !paused && (!was.hidden || isRanked())) total += passed;
    paused = isPaused();
    if (silent) onBreak("suspended");
    else if (Math.abs(now.date - was.date - passed) > JUMP_MS) onBreak("clock-jumped");
    onTick(Math.round(total));
  }

  const ticking = setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick, { signal });
  document.addEventListener("freeze", () => onBreak("suspended"), { signal });
  // The browser's own prompts hold up every timer for as long as the player looks at them.
  const onPrompt = () => {
    prompted = true;
  };
  for (const type of ["beforeunload", "beforeprint"]) addEventListener(type, onPrompt, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    tick();
  });
  const sinceTick = () => Math.min(performance.now() - last.steady, TICK_MS);
  return { tick, elapsed: () => total + (signal.aborted || paused ? 0 : sinceTick()) };
}
