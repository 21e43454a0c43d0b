// The eight levels, and which of them are solved.

/** @import {Stored} from "../platform/storage.js" */

import { isFlag, oneOf, tableOf } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";
import { t } from "../platform/words.js";

/**
 * Its name, its side, what it needs, and what its win says.
 * @type {[string, number, string, string][]}
 */
const TABLE = [
  [t("Courtyard"), 6, t("First steps"), t("The Courtyard stands")],
  [t("Gatehouse"), 6, t("Fewer clues"), t("The Gatehouse stands")],
  [t("Bailey"), 7, t("Longer chains"), t("The Bailey stands")],
  [t("Barbican"), 7, t("Bottlenecks"), t("The Barbican stands")],
  [t("Rampart"), 8, t("Wider ground"), t("The Rampart stands")],
  [t("Watchtower"), 8, t("A first what-if"), t("The Watchtower stands")],
  [t("Keep"), 9, t("More what-ifs"), t("The Keep stands")],
  [t("Citadel"), 10, t("All you know"), t("The castle is complete")],
];

export const LEVELS = TABLE.map(([name, side, needs, won], n) => ({
  number: n + 1,
  name,
  size: `${side}×${side}`,
  needs,
  won,
  collection: `level-${n + 1}`,
  href: `#/level/${n + 1}`,
}));

/** @typedef {typeof LEVELS[number]} Level */

/** @type {Stored<Record<number, boolean>>} */
export const solvedLevels = saved({
  name: "levels",
  shape: tableOf(isFlag, oneOf(...LEVELS.map(({ number }) => `${number}`))),
});

/** @param {{number: number}} level */
export const isSolved = ({ number }) => Boolean(solvedLevels.read()?.[number]);
