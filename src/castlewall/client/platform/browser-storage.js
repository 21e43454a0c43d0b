// Text under keys, in a browser whose storage may be missing, full, or erased from another tab.

/** @typedef {"missing" | "full" | "damaged" | "newer"} Trouble */

const PREFIX = "castlewall/";
/** Changes with every Erase, so that a tab which slept through one still finds out. */
const ERASURE = "castlewall-erased";

/** What the browser would not take lives here until the tab closes. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<Trouble>} */
const reported = new Set();
/** @type {{trouble(trouble: Trouble): void, erased(here: boolean): void, written(): void}} */
let listener = { trouble() {}, erased() {}, written() {} };
let erasure = lastErasure();

/**
 * `erased` has to drop all that the page holds before it returns. Until then nothing is written.
 * @param {typeof listener} given
 */
export function followStorage(given) {
  listener = given;
  addEventListener("storage", heedErasure);
  document.addEventListener("visibilitychange", heedErasure);
}

/** Each is told once. @param {Trouble} trouble */
export function report(trouble) {
  if (!reported.has(trouble)) listener.trouble(trouble);
  reported.add(trouble);
}

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    report(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "missing");
  }
}

/** @param {string} name */
export const getText = (name) =>
  unsaved.get(name) ?? withStorage((storage) => storage.getItem(PREFIX + name)) ?? null;

/** @param {string} name @param {string | null} text null removes it */
export function setText(name, text) {
  if (erasure !== lastErasure()) return queueMicrotask(heedErasure);
  // Whatever waits for room is tried again, after this.
  const writes = new Map([[name, text], ...unsaved]).set(name, text);
  if (text === null) unsaved.delete(name);
  else unsaved.set(name, text);
  for (const [name, text] of writes) {
    withStorage((storage) => {
      if (text === null) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    });
  }
  listener.written();
}

/** Whether a reload would lose nothing. */
export const isAllSaved = () => unsaved.size === 0;

/** Whether something waits for room. */
export const isFull = () => unsaved.size > 0 && reported.has("full");

/** The names of all that the game keeps. */
export function allNames() {
  const kept = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...kept.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/**
 * Hear when another tab may have changed a name that starts so.
 * @param {string} start @param {() => void} onChange @param {AbortSignal} [signal]
 */
export function watchText(start, onChange, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && onChange(), {
    signal,
  });
  // A frozen page misses events.
  document.addEventListener("visibilitychange", () => document.hidden || onChange(), { signal });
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
  listener.erased(here);
  erasure = lastErasure();
}

function lastErasure() {
  try {
    return localStorage.getItem(ERASURE);
  } catch {
    return null;
  }
}
