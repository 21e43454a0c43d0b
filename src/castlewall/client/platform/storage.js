// What the browser keeps: one versioned record under each name. Export and Erase cover them all.
// An import adds the keys that a record lacks, so keep a collection as an object keyed by id.

import { notify } from "../shell/notices.js";

const PREFIX = "castlewall/";
const VERSION = 1;

const TROUBLES = {
  missing: "This browser lets the game save nothing, so your progress ends with this tab.",
  full: "The browser’s storage is full, so new progress is not saved. You can play on.",
  damaged: "Some saved progress is damaged. It is left untouched, and you can play on.",
  newer: "Some progress was saved by a newer version. It is left untouched, and you can play on.",
};

/** What the browser would not take lives here until the tab closes. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();

/** @param {keyof typeof TROUBLES} trouble */
function report(trouble) {
  if (!reported.has(trouble)) notify(TROUBLES[trouble], "storage");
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

/** @param {string} key */
function getText(key) {
  return unsaved.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? null;
}

/** @param {string} key @param {string | null} text null removes it */
function setText(key, text) {
  // Whatever waits for room is tried again, after this.
  const writes = new Map([[key, text], ...unsaved]).set(key, text);
  if (text === null) unsaved.delete(key);
  else unsaved.set(key, text);
  for (const [key, text] of writes) {
    withStorage((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      unsaved.delete(key);
    });
  }
}

/** The keys of all that the game keeps. */
function keys() {
  const all = new Set([...(withStorage(Object.keys) ?? []), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(PREFIX));
}

/** The rest of every record's name that starts so. @param {string} start */
export function namesUnder(start) {
  const found = keys().filter((key) => key.startsWith(PREFIX + start));
  return [...new Set(found.map((key) => key.slice((PREFIX + start).length).replace(/~+$/, "")))];
}

export function eraseAll() {
  for (const key of keys()) setText(key, null);
}

/** @param {unknown} data */
export const isObject = (data) => data?.constructor === Object;

/** @template T */
export class Stored {
  /**
   * @param {string} name
   * @param {(data: any) => unknown} isSound says no, or throws, when the data is not a T
   */
  constructor(name, isSound) {
    this.key = PREFIX + name;
    this.isSound = isSound;
  }

  /**
   * What cannot be read stays where it is, and the record moves on to the next key.
   * @returns {{key: string, data?: T}}
   */
  #find() {
    let key = this.key;
    while (getText(`${key}~`) !== null) key += "~";
    const text = getText(key);
    if (text === null) return { key };
    /** @type {keyof typeof TROUBLES} */
    let trouble = "damaged";
    try {
      const { version, data } = JSON.parse(text);
      if (version === VERSION && this.isSound(data)) return { key, data };
      if (version > VERSION) trouble = "newer";
    } catch {}
    report(trouble);
    return { key: `${key}~` };
  }

  read() {
    return this.#find().data;
  }

  /**
   * Change what is stored now, which another tab may have written.
   * @param {(data: T | undefined) => T} change
   */
  update(change) {
    const found = this.#find();
    const data = change(found.data);
    setText(found.key, JSON.stringify({ version: VERSION, data }));
    return data;
  }

  remove() {
    setText(this.#find().key, null);
  }

  /**
   * Hear when another tab may have changed it. A frozen page misses events, hence the second.
   * @param {() => void} onChange @param {AbortSignal} [signal]
   */
  watch(onChange, signal) {
    addEventListener("storage", ({ key }) => key?.startsWith(this.key) && onChange(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || onChange(), { signal });
  }
}
