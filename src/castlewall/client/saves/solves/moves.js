// Every move of a solve, with its time. Undo is a move like any other here, so nothing is
// forgotten.

/** @import {Position, Puzzle, Sheet, Timeline, TimelineStep} from "../../board/types.js" */

import { writeOf } from "../../board/spots.js";
import { EMPTY, isTimeline, positionOf } from "../../board/timeline.js";
import { changedSpots } from "../../board/words.js";
import { listOf, whole } from "../../platform/shapes.js";

/**
 * @typedef {object} Moves
 * @property {readonly TimelineStep[]} steps
 * @property {readonly number[] | null} tenths The clock at each step, in tenths of a second; null
 *   where that is not known.
 */

/** A longer list is dropped, as all of the game shares a few megabytes of storage. */
const MOST_STEPS = 5000;

/** The one rounding of a time. @param {number} seconds */
export const tenthsIn = (seconds) => Math.floor(seconds * 10 + 1e-6);

/** @type {(moves: Moves, at?: number) => Timeline} */
export const timelineOf = ({ steps }, at = steps.length) => ({ ...EMPTY, steps, at });

/** Says no, or throws. @type {(puzzle: Puzzle, moves: Moves) => unknown} */
export const areMoves = (puzzle, { steps, tenths }) =>
  isTimeline(puzzle, { ...EMPTY, steps, at: 0 }) &&
  (tenths === null || (listOf(whole())(tenths) && tenths.length === steps.length));

/** @type {Moves} */
export const NO_MOVES = { steps: [], tenths: [] };

/** @type {(before: Sheet, after: Sheet) => TimelineStep[]} */
function changes(before, after) {
  const step = changedSpots(before, after).map((spot) => writeOf(spot, after.get(spot)));
  return step.length ? [step] : [];
}

/** @type {(before: Position, after: Position) => TimelineStep[]} */
function stepsBetween(before, { sheet, beforeTrial }) {
  if (beforeTrial && !before.beforeTrial) {
    return [...changes(before.sheet, beforeTrial), "try", ...changes(beforeTrial, sheet)];
  }
  const ended = before.beforeTrial && !beforeTrial;
  return ended ? [...changes(before.sheet, sheet), "keep"] : changes(before.sheet, sheet);
}

/** @type {(moves: Moves, position: Position, seconds: number) => Moves | null} */
export function withMove(moves, position, seconds) {
  const steps = stepsBetween(positionOf(timelineOf(moves)), position);
  if (!moves.tenths || moves.steps.length >= MOST_STEPS) return null;
  const now = Math.max(tenthsIn(seconds), moves.tenths.at(-1) ?? 0);
  return { steps: [...moves.steps, ...steps], tenths: [...moves.tenths, ...steps.map(() => now)] };
}
