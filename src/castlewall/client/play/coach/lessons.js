// Each technique's lesson, and the solve that a beginner watches.

/** @import {Link, Marks, Puzzle, Solution} from "../../board/types.js" */
/** @import {Nudge, Step} from "./types.js" */
import { fetchTaught } from "../techniques.js";

/**
 * @typedef {object} Drill
 * @property {Puzzle} puzzle
 * @property {Solution} solution
 * @property {Marks} position
 * @property {Marks} goal The wall that the coach would draw.
 * @property {Link[]} accepted That, and all other wall that the technique gives.
 * @property {Nudge} nudge
 */

/** @type {{lessons: Record<string, Drill>, watch: {puzzle: Puzzle, steps: Step[]}}} */
export const { lessons: LESSONS, watch: WATCH } = await fetchTaught("lessons");
