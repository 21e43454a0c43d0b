// The one way to follow a changing value.
//
//   const count = state(0);
//   follow(() => console.log(count.get()), signal);   // now, and again after each count.set(…)
//
// A follower depends on all that it read in its last run, however deep in other functions: states,
// saved records and settings. dom.js makes one of each function that it is given in place of a
// value.

import { pageSignal } from "./signals.js";

/** @template T @typedef {{get: () => T, set: (value: T) => void}} State */
/** @typedef {{age: number, run: () => unknown, undo: (() => unknown)[]}} Follower */

/** @type {Follower | undefined} */
let running;
/** @type {Set<Follower>} */
const stale = new Set();
/** What waits until all followers have run. @type {(() => unknown)[]} */
const acts = [];
let born = 0;

/** @template T @param {T} value @returns {State<T>} */
export function state(value) {
  /** @type {Set<Follower>} */
  const followers = new Set();
  return {
    get() {
      const reader = running;
      if (reader && !followers.has(reader)) {
        followers.add(reader);
        reader.undo.push(() => followers.delete(reader));
      }
      return value;
    },
    set(next) {
      if (next === value) return;
      value = next;
      followers.forEach(wake);
    },
  };
}

/**
 * Runs it now, and again when what it read has changed. It ends with the signal, or else with the
 * follower that started it, or else with the page.
 * @param {() => unknown} run @param {AbortSignal} [signal]
 */
export function follow(run, signal) {
  /** @type {Follower} */
  const follower = { age: born++, run, undo: [] };
  const until = signal ?? (running ? undefined : pageSignal());
  if (until?.aborted) return void unfollowed(run);
  if (until) until.addEventListener("abort", () => forget(follower));
  else running?.undo.push(() => forget(follower));
  as(follower, run);
}

/**
 * Gives what `read` gives, but has the caller run again only when that differs as JSON.
 * @template T @param {() => T} read
 */
export function distinct(read) {
  const caller = running;
  if (!caller) return read();
  /** @type {T[]} */
  const first = [];
  follow(() => {
    const now = read();
    if (!first.length) first.push(now);
    else if (!alike(now, first[0])) wake(caller);
  });
  return first[0];
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

/**
 * Acts each time that `read` gives another value, and not at the start. The page is drawn first.
 * @template T @param {() => T} read @param {(value: T) => unknown} act @param {AbortSignal}
 *   [signal]
 */
export function onChange(read, act, signal) {
  /** @type {T[]} */
  let last = [];
  follow(() => {
    const [was, now] = [last, read()];
    last = [now];
    if (was.length && was[0] !== now) acts.push(() => act(now));
  }, signal);
}

/** What it reads is not followed. @template T @param {() => T} run */
export const unfollowed = (run) => as(undefined, run);

/** Followers wait for the end of the event, unless the caller needs the page up to date at once. */
export function catchUp() {
  while (stale.size || acts.length) {
    // The eldest first, as it may end those that it started.
    for (const follower of [...stale].sort((a, b) => a.age - b.age)) {
      if (!stale.has(follower)) continue;
      forget(follower);
      guarded(follower, follower.run);
    }
    const act = !stale.size && acts.shift();
    if (act) guarded(undefined, act);
  }
}

/**
 * One that fails holds up no other.
 * @param {Follower | undefined} follower @param {() => unknown} run
 */
function guarded(follower, run) {
  try {
    as(follower, run);
  } catch (error) {
    reportError(error);
  }
}

/** @param {Follower} follower */
function wake(follower) {
  if (!stale.size) queueMicrotask(catchUp);
  stale.add(follower);
}

/** @param {Follower} follower */
function forget(follower) {
  stale.delete(follower);
  for (const undo of follower.undo.splice(0)) undo();
}

/** @template T @param {Follower | undefined} follower @param {() => T} run */
function as(follower, run) {
  const outer = running;
  running = follower;
  try {
    return run();
  } finally {
    running = outer;
  }
}
