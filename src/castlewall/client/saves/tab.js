// What one tab keeps over a reload. Erase takes it too. Nothing is said if it cannot be kept.

import { storageArea } from "../platform/browser-storage.js";
import { state } from "../platform/state.js";

/** @template T @typedef {{read: () => T | null, write: (data: T | null) => void}} TabRecord */

/** @template T @param {string} name @returns {TabRecord<T>} */
export function tabRecord(name) {
  const key = `${storageArea}-${name}`;
  /** The browser may not take it. */
  const last = state(/** @type {T | null} */ (null));
  return {
    read() {
      try {
        return last.get() ?? JSON.parse(sessionStorage[key]);
      } catch {
        return null;
      }
    },
    write(data) {
      last.set(data);
      try {
        sessionStorage.removeItem(key);
        if (data) sessionStorage[key] = JSON.stringify(data);
      } catch {}
    },
  };
}
