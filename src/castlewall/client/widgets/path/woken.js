// A phone may bring a page back on another day, and a laptop may show one through midnight.

import { state } from "../../platform/state.js";
import { today } from "../../platform/today.js";

const woken = state({ day: today() });
const wake = () => woken.set({ day: today() });
document.addEventListener("visibilitychange", () => document.hidden || wake());
// Not one timer until midnight, as timers stand still while a device sleeps.
setInterval(() => woken.get().day === today() || wake(), 10_000);

/** Has the follower that calls it run again at midnight, and when the page comes back into view. */
export const followWaking = woken.get;
