// Puts boards in order of the effort that the coach needs for them.

/** @import {Puzzle} from "../board/types.js" */
import { ask } from "../platform/engine.js";

/** @type {(one: {effort: number}, other: {effort: number}) => number} */
export const byEffort = (one, other) => one.effort - other.effort;

/**
 * One with no rating goes to the end.
 * @template {{puzzle: Puzzle}} Board
 * @param {readonly Board[]} boards @param {AbortSignal} signal
 */
export async function easiestFirst(boards, signal) {
  const rated = [];
  for (const board of boards) {
    const { effort } = await ask("rate", { puzzle: board.puzzle }, { signal });
    rated.push({ board, effort: effort ?? Number.MAX_VALUE });
  }
  return rated.sort(byEffort).map(({ board }) => board);
}
