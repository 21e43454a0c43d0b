// What a win leaves behind: a summary, and the moves for a review.

/** @import {Save} from "../types.js" */

import { wins } from "../save.js";
import { keepRecent } from "./recent.js";
import { addSummary, allSummaries, bestTime, groupOf } from "./summaries.js";

/**
 * Only a board's first solve is counted, as a second has its answer in mind.
 * @param {string} id of the game, after its collection and a slash @param {Save} save
 */
const countFirst = (id, { puzzle: { width, height }, played, seconds, help, rating }) =>
  !id.startsWith("practice/") &&
  addSummary({
    ...{ id, width, height, when: played, seconds: Math.round(seconds * 10) / 10 },
    help: Object.values(help).reduce((sum, count) => sum + count, 0),
    difficulty: rating?.difficulty ?? null,
  });

/**
 * Gives the id back, or "" if the save no longer holds its win.
 * @param {string} id
 * @param {Save} save
 */
function keepMoves(id, { puzzle, timeline, moves, seconds, help, verdict = "unique", played }) {
  const ends = [timeline.at, timeline.steps.length];
  const end = ends.find((at) => wins(puzzle, { ...timeline, at }));
  if (!end) return "";
  const kept = moves ?? { steps: timeline.steps.slice(0, end), tenths: null };
  keepRecent(id, {
    puzzle,
    unique: verdict === "unique",
    moves: kept,
    seconds,
    help,
    when: played,
  });
  return id;
}

/** Gives the id of its review. @param {string} id @param {Save} save */
export const countWin = (id, save) => keepMoves(countFirst(id, save) ? id : `${id}/again`, save);

/**
 * For a save from before wins were counted. One that was solved in no time came so from a file.
 * @param {string} id @param {Save} save
 */
export const countOldWin = (id, save) =>
  save.seconds > 0 && countFirst(id, save) ? keepMoves(id, { ...save, moves: null }) : "";

/** The time that a solve has beaten, if it is the best of its kind so far. @param {string} id */
export function beatenTime(id) {
  const all = allSummaries();
  const solve = all.find((each) => each.id === id);
  if (!solve) return null;
  const before = bestTime(all.filter((each) => each !== solve && groupOf(each) === groupOf(solve)));
  return before < Infinity && bestTime([solve]) < before ? before : null;
}
