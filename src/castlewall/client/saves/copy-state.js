// What this browser knows of its copy on the server. It is no progress, and it outlives an Erase,
// which the server may have yet to hear of. Without it, both sides are joined afresh.

import { randomText } from "../platform/base64.js";
import { isAllSaved, storageArea, withStorage } from "../platform/browser-storage.js";
import { state } from "../platform/state.js";

/**
 * @typedef {Record<string, string | null>} Digests By the records' names.
 *
 * @typedef {object} Known
 * @property {string | null} copy Its id.
 * @property {number} revision The last that was seen.
 * @property {string} mark Of the last changes that the server took from this device.
 * @property {boolean} linked
 * @property {Digests} base Of the records in the copy.
 * @property {{mark: string, base: Digests}} [sent] Changes that no answer has come for.
 * @property {string} damage The records that had moved aside from damaged ones.
 * @property {{path: "copy/erase" | "devices/join", code: string}[]} errands To be sent first.
 */

const KEY = `${storageArea}-copy`;
const VERSION = 1;

/** @type {Known} */
export const NO_COPY = {
  ...{ copy: null, revision: 0, mark: "", linked: false },
  ...{ base: {}, damage: "", errands: [] },
};

/**
 * What this tab last wrote. While some records are unsaved, it must not outlive the tab either.
 */
const last = state({ data: NO_COPY, isSaved: true });
const quietly = () => {};

export const copyState = {
  /** @returns {Known} */
  read() {
    const found = withStorage((storage) => JSON.parse(storage[KEY]), quietly);
    if (!last.get().isSaved) return last.get().data;
    return found?.version === VERSION ? { ...NO_COPY, ...found.data } : NO_COPY;
  },
  /** @param {Known} data */
  write(data) {
    const text = JSON.stringify({ version: VERSION, data });
    const keep = (/** @type {Storage} */ storage) => {
      storage.removeItem(KEY);
      if (!isAllSaved()) return false;
      if (data.copy || data.sent || data.errands.length || data.damage) storage.setItem(KEY, text);
      return true;
    };
    last.set({ data, isSaved: Boolean(withStorage(keep, quietly)) });
  },
};

/** @param {Known["errands"][0]} errand */
export const addErrand = (errand) =>
  copyState.write({ ...NO_COPY, errands: [...copyState.read().errands, errand] });

/** Of 22 characters, as the server's are. */
export const randomCode = () => randomText(16);
