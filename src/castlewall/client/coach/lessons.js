// Each technique's lesson, and the solve that a beginner watches.

import { t } from "../platform/words.js";
/** @import {Cell, Link, Marks, Puzzle, Solution} from "../board/types.js" */
/** @import {Nudge, Step} from "./types.js" */
import { fetchTaught } from "./techniques.js";

/**
 * @typedef {object} Drill
 * @property {Puzzle} puzzle
 * @property {Solution} solution
 * @property {Marks} position
 * @property {Marks} goal The wall that the coach would draw.
 * @property {Link[]} accepted That, and all other wall that the technique gives.
 * @property {Nudge} nudge
 * @property {Cell} start An end of the goal, from which to draw it.
 */

/**
 * @type {{lessons: Record<string, Drill>, texts: Record<string, string>,
 *   watch: {puzzle: Puzzle, steps: Step[]}}}
 */
export const { lessons: LESSONS, texts: TEXTS, watch: WATCH } = await fetchTaught("lessons");

export const KEY = {
  corners: t("A dot marks a corner inside, and a diamond one outside."),
  gaps: t("× marks a link with no wall."),
};
