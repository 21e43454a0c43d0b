// Finds what was stored under former names, or before this site had storage of its own, and has it
// migrated before the first page. A tab that still runs an older release may add to it at any time.

import {
  allNames,
  atOnce,
  getText,
  lastErasure,
  PREFIX,
  setText,
  storageArea,
  withStorage,
} from "../platform/browser-storage.js";

/** @typedef {(texts: Map<string, string>) => string[]} Add */

/** The keys of a site at the root of its origin, which all its sites once shared. */
const SHARED = "castlewall/";
const UNSENT = "castlewall-unsent-moves-1";
/** platform/words.js looks at it too. */
const BEGUN = `${storageArea}-begun`;

/** @param {string} name */
export const isFormer = (name) =>
  /^((game|attempt|review|pack|draft)\/|(solves|levels)~*$)/.test(name);

/** @param {() => Promise<{addTexts: Add}>} load the migrations, which few visits need */
export async function migrate(load) {
  const atRoot = PREFIX === SHARED;
  // A full storage may have had no room to note the beginning.
  const hasBegun = () => localStorage[BEGUN] || lastErasure();
  const waiting = () => (atRoot || !hasBegun() ? Object.keys(localStorage) : []);
  const isOurs = (/** @type {string} */ key) =>
    key === UNSENT || (key.startsWith(SHARED) && (!atRoot || isFormer(key.slice(SHARED.length))));
  if (withStorage(waiting)?.some(isOurs)) {
    const { addTexts } = await load();
    // Another tab may have been quicker.
    takeIn(waiting().filter(isOurs), addTexts, atRoot);
  }
  if (!atRoot) withStorage((storage) => storage.setItem(BEGUN, "yes"));
}

/** @type {(keys: string[], add: Add, atRoot: boolean) => void} */
function takeIn(keys, add, atRoot) {
  const texts = new Map(keys.map((key) => [key.slice(SHARED.length), localStorage[key]]));
  if (texts.delete(UNSENT.slice(SHARED.length))) {
    texts.set("unsent-moves", `{"version":1,"data":${localStorage[UNSENT]}}`);
  }
  /** @type {string[]} */
  let done = [];
  function work() {
    done = add(texts).filter(isFormer);
    if (atRoot) for (const name of done) setText(name, null);
  }
  // The other sites need theirs, and may run an older release. Only with no room is it made short.
  function shorten() {
    const ours = atRoot ? [] : allNames().map((name) => [name, getText(name) ?? ""]);
    if (!atRoot) for (const name of done) localStorage.removeItem(SHARED + name);
    for (const [name, text] of ours) withStorage((storage) => (storage[SHARED + name] ??= text));
    return true;
  }
  atOnce(work, shorten);
  localStorage.removeItem(UNSENT);
}
