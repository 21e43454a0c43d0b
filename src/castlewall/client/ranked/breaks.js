// Notices when the time of an attempt can no longer be trusted.

const TICK_MS = 1000;
const JUMP_MS = 3000;
// A tab in the background may get only one tick a minute, and has not been suspended.
const SILENCE_MS = { seen: 15_000, hidden: 90_000 };

/** @param {(cause: "clock-jumped" | "suspended") => void} onBreak @param {AbortSignal} signal */
export function watchForBreaks(onBreak, signal) {
  const look = () => ({ steady: performance.now(), date: Date.now(), hidden: document.hidden });
  let [last, prompted] = [look(), false];

  function check() {
    const [was, now] = [last, look()];
    last = now;
    const passed = now.steady - was.steady;
    const silent = !prompted && passed > SILENCE_MS[was.hidden || now.hidden ? "hidden" : "seen"];
    prompted = false;
    if (silent) onBreak("suspended");
    else if (Math.abs(now.date - was.date - passed) > JUMP_MS) onBreak("clock-jumped");
  }

  const ticking = setInterval(check, TICK_MS);
  document.addEventListener("visibilitychange", check, { signal });
  document.addEventListener("freeze", () => onBreak("suspended"), { signal });
  // The browser's own prompts hold up every timer for as long as the player looks at them.
  const onPrompt = () => {
    prompted = true;
  };
  for (const type of ["beforeunload", "beforeprint"]) addEventListener(type, onPrompt, { signal });
  signal.addEventListener("abort", () => clearInterval(ticking));
  return check;
}
