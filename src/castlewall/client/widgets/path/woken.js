// A phone may bring a page back on another day.

import { state } from "../../platform/state.js";

const woken = state({});
document.addEventListener("visibilitychange", () => document.hidden || woken.set({}));

/** Has the follower that calls it run again each time the page comes back into view. */
export const followWaking = woken.get;
