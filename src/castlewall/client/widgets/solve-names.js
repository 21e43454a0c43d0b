// What solves are called.

/** @import {Puzzle} from "../board/types.js" */

import { language, t } from "../platform/words.js";
import { LEVELS } from "../saves/levels.js";
import { wayOf } from "../saves/solves/solves.js";

/** Besides the levels. @type {Record<string, string>} */
export const WAYS = {
  atlas: t("Atlas"),
  collection: t("Collection"),
  daily: t("Daily"),
  free: t("Free play"),
  opened: t("Opened boards"),
  packed: t("Packs"),
};

/** @param {string} id @param {Puzzle} puzzle */
export function solveName(id, { title, width, height }) {
  const [way, size] = [wayOf(id), `${width}×${height}`];
  const level = LEVELS.find(({ collection }) => collection === way);
  if (level || title) return level?.name ?? `${title}`;
  return way === "opened"
    ? t("{width}×{height} board", { width, height })
    : `${WAYS[way]} · ${size}`;
}

const DATES = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {number} when */
export const dateWords = (when) => DATES.format(when);

/** @param {number} share from 0 to 1 */
export const percentWords = (share) => share.toLocaleString(language, { style: "percent" });
