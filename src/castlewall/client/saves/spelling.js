// How the records that hold boards are written: a puzzle as its link's text, and each cell of an
// answer or link of a wall as one number.

import { cellSpot, linkOf, linkSpot, placeOf } from "../board/spots.js";
import { linkText, readLinkText } from "./link-text.js";

/** @type {(change: (item: any) => unknown) => (list: any[]) => unknown[]} */
const each = (change) => (list) => list.map((item) => change(item));

/** @param {Record<string, (value: any) => unknown>} changes by field */
function respelling(changes) {
  /** @param {any} record */
  function respell(record) {
    const changed = { ...record };
    for (const [name, change] of all) changed[name] &&= change(record[name]);
    return changed;
  }
  const all = Object.entries({ ...changes, boards: each(respell), past: each(respell) });
  return respell;
}

export const SHORT = {
  write: respelling({ puzzle: linkText, solution: each(cellSpot), walls: each(linkSpot) }),
  read: respelling({ puzzle: readLinkText, solution: each(placeOf), walls: each(linkOf) }),
};
