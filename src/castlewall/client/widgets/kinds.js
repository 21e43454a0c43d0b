// What the themes and the symmetries of a board are called, by the engine's names for them.

import { t } from "../platform/words.js";

/** @type {Record<string, string>} */
export const THEMES = {
  "no-numbers": t("No numbers"),
  "one-number": t("One number throughout"),
  "all-numbered": t("Every clue numbered"),
  "one-axis": t("Arrows on one axis"),
};

/** @type {Record<string, string>} */
export const SYMMETRIES = { half: t("Half turn"), quarter: t("Quarter turn"), mirror: t("Mirror") };
