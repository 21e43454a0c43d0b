// The techniques and their lessons, which tools/choose_lessons.py writes from the coach's own list.

/** @import {Marks, Puzzle, Solution} from "../../board/types.js" */
/** @import {Nudge, Step} from "./types.js" */
import { askServer } from "../../platform/server.js";

/**
 * @typedef {{puzzle: Puzzle, solution: Solution, position: Marks, goal: Marks, nudge: Nudge}} Drill
 * @typedef {{id: string, name: string, tier: string, idea: string, lesson: Drill}} Technique
 */

/** @type {{techniques: Technique[], watch: {puzzle: Puzzle, steps: Step[]}}} */
export const { techniques: TECHNIQUES, watch: WATCH } = await askServer(
  "app/client/play/coach/lessons.json",
);

export const NAMES = Object.fromEntries(TECHNIQUES.map(({ id, name }) => [id, name]));
