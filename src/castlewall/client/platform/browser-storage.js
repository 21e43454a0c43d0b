// Text under names, in a browser whose storage may be missing, full, or erased from another tab.
// Every reading can be followed, whichever tab writes: see state.js.

/** @import {State} from "./state.js" */
import { root } from "./host.js";
import { state, unfollowed } from "./state.js";

/** @typedef {"missing" | "full" | "damaged" | "newer"} Trouble */

/** Begins every key of this site, as sites in different folders share the storage of an origin. */
export const storageArea = root.pathname === "/" ? "castlewall" : `castlewall:${root.pathname}:`;
export const PREFIX = `${storageArea}/`;
/** Changes with every Erase, so that a tab which slept through one still finds out. */
const ERASURE = `${storageArea}-erased`;
/** What a link or a file has to leave free for the player's own work. */
const SPARE_LETTERS = 200_000;

/**
 * What the browser would not take lives here until the tab closes. Null is a removal.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();
/** What each name held before the writes that are being gathered. @type {typeof unsaved | null} */
let gathered = null;
/** @type {Map<string, State<string | null>>} */
const texts = new Map();
const listing = state({});
/** @type {Set<Trouble>} */
const reported = new Set();
/** @type {{trouble(trouble: Trouble): void, erased(here: boolean): void, written(): void}} */
let listener = { trouble() {}, erased() {}, written() {} };
let erasure = lastErasure();

addEventListener("storage", ({ key }) => {
  if (key === null) reread();
  else if (key.startsWith(PREFIX)) reread([key.slice(PREFIX.length)]);
});
// A frozen page misses events.
document.addEventListener("visibilitychange", () => reread());

function reread(names = [...texts.keys()]) {
  for (const name of names) texts.get(name)?.set(textNow(name));
  listing.set({});
}

/**
 * `erased` has to drop all that the page holds before it returns. Until then nothing is written.
 * @param {typeof listener} given
 */
export function followStorage(given) {
  listener = given;
  addEventListener("storage", heedErasure);
  document.addEventListener("visibilitychange", heedErasure);
}

/** Each is told once. @param {Trouble | undefined} trouble */
export function report(trouble) {
  if (!trouble || reported.has(trouble)) return;
  reported.add(trouble);
  unfollowed(() => listener.trouble(trouble));
}

/** @template T @param {(storage: Storage) => T} use @param {(trouble: Trouble) => void} [fail] */
export function withStorage(use, fail = report) {
  try {
    return use(localStorage);
  } catch (error) {
    fail(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "missing");
  }
}

/** @param {string} name */
const textNow = (name) =>
  (unsaved.has(name) ? unsaved.get(name) : withStorage((all) => all.getItem(PREFIX + name))) ??
  null;

/** @param {string} name */
export function getText(name) {
  const text = texts.get(name) ?? state(/** @type {string | null} */ (null));
  texts.set(name, text);
  text.set(textNow(name));
  return text.get();
}

/** @param {string} name @param {string | null} text null removes it */
export function setText(name, text) {
  if (erasure !== lastErasure()) return queueMicrotask(heedErasure);
  if (gathered && !gathered.has(name)) gathered.set(name, textNow(name));
  unsaved.set(name, text);
  if (!gathered) report(flush());
  reread([name]);
  listener.written();
}

/** Writes all that waits, twice over, as a later removal may make room. Gives what went wrong. */
function flush() {
  /** @type {Trouble | undefined} */
  let trouble;
  for (const _ of [1, 2]) {
    trouble = undefined;
    for (const [name, text] of unsaved) {
      const write = (/** @type {Storage} */ storage) => {
        if (text === null) storage.removeItem(PREFIX + name);
        else storage.setItem(PREFIX + name, text);
        unsaved.delete(name);
      };
      withStorage(write, (met) => (trouble = met));
    }
  }
  return trouble;
}

/**
 * Makes the work's writes together, and in their order.
 * @param {() => void} work
 * @param {() => boolean} [ifCramped] called if they leave little room or none; false undoes them
 */
export function atOnce(work, ifCramped) {
  const before = new Map();
  gathered = before;
  try {
    work();
  } finally {
    gathered = null;
  }
  const stays = !ifCramped || (flush() !== "full" && hasSpareRoom()) || ifCramped();
  if (!stays) for (const [name, text] of before) unsaved.set(name, text);
  report(flush());
  reread([...before.keys()]);
  return stays;
}

function hasSpareRoom() {
  let room = true;
  const probe = (/** @type {Storage} */ storage) => {
    storage.setItem(`${storageArea}-probe`, " ".repeat(SPARE_LETTERS));
    storage.removeItem(`${storageArea}-probe`);
  };
  withStorage(probe, (trouble) => (room = trouble !== "full"));
  return room;
}

/** Whether a reload would lose nothing. */
export const isAllSaved = () => unsaved.size === 0;

/** The names of all that the game keeps, or of those that start so. */
export function allNames(start = "") {
  listing.get();
  const kept = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start));
  const names = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start) && unsaved.get(name) !== null).sort();
}

export function eraseAll() {
  erasure = "under way";
  startAfresh(true);
}

function heedErasure() {
  if (erasure !== lastErasure()) startAfresh(false);
}

/** @param {boolean} here whether it is this tab that erases */
function startAfresh(here) {
  unsaved.clear();
  if (here) {
    withStorage((storage) => {
      for (const name of allNames()) storage.removeItem(PREFIX + name);
      storage.setItem(ERASURE, String(Math.random()));
    });
  }
  reread();
  listener.erased(here);
  // A page that is left may note its room as it goes, so this comes after.
  try {
    const own = Object.keys(sessionStorage).filter((key) => key.startsWith(`${storageArea}-`));
    for (const key of own) if (!key.endsWith("-erased-progress")) sessionStorage.removeItem(key);
  } catch {}
  erasure = lastErasure();
}

export function lastErasure() {
  return withStorage(
    (storage) => storage.getItem(ERASURE),
    () => {},
  );
}
