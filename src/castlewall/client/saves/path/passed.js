// When each offer of the path was last opened or passed over.

/** @import {Stored} from "../../platform/storage.js" */
import { tableOf } from "../../platform/shapes.js";
import { saved } from "../../platform/storage.js";
import { joinLarger } from "../merge.js";
import { isMoment } from "../save.js";

/** @type {Stored<Record<string, number>>} */
const passed = saved({
  name: "passed-offers",
  won: true,
  shape: tableOf(isMoment),
  join: joinLarger,
});

export const passedOffers = () => passed.read() ?? {};

/** The clock may have been put back. @param {{key: string, since?: number}} offer */
export const pass = ({ key, since = 0 }) =>
  passed.update((was) => ({ ...was, [key]: Math.max(Date.now(), since) }));

/** @param {string[]} keys */
export const offerAgain = (keys) =>
  passed.update((was = {}) =>
    Object.fromEntries(Object.entries(was).filter(([key]) => !keys.includes(key))),
  );
