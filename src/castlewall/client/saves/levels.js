// The eight levels, and which of them are solved.

import { LEVEL_BOARDS } from "../platform/facts.js";
import { t } from "../platform/words.js";
import { solvesIn } from "./solves/solves.js";

/** What each needs, and what its win says. */
const WORDS = [
  [t("First steps"), t("The Courtyard stands")],
  [t("Fewer clues"), t("The Gatehouse stands")],
  [t("Longer chains"), t("The Bailey stands")],
  [t("Bottlenecks"), t("The Barbican stands")],
  [t("Wider ground"), t("The Rampart stands")],
  [t("Thinking ahead"), t("The Watchtower stands")],
  [t("Further ahead"), t("The Keep stands")],
  [t("All you know"), t("The castle is complete")],
];

export const LEVELS = LEVEL_BOARDS.map(({ name, side }, n) => ({
  number: n + 1,
  name,
  size: `${side}×${side}`,
  needs: WORDS[n][0],
  won: WORDS[n][1],
  collection: `level-${n + 1}`,
  href: `#/level/${n + 1}`,
}));

/** @typedef {typeof LEVELS[number]} Level */

/** @param {{number: number}} level */
export const isSolved = ({ number }) => solvesIn(`level-${number}`).length > 0;
