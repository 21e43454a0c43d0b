// The moves of the latest solves, for their reviews.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {StoredById} from "../../platform/storage.js" */
/** @import {Save} from "../types.js" */
/** @import {Moves} from "./moves.js" */

import { fields, isAmount, isFlag } from "../../platform/shapes.js";
import { savedById } from "../../platform/storage.js";
import { isHelp, isMoment, isPuzzle, wins } from "../save.js";
import { areMoves, timelineOf } from "./moves.js";

/**
 * @typedef {object} RecentSolve
 * @property {Puzzle} puzzle
 * @property {boolean} unique Whether it has one answer, so that a link can be called wrong.
 * @property {Moves} moves They end in the win.
 * @property {number} seconds
 * @property {Save["help"]} help
 * @property {number} when
 */

export const MOST_RECENT = 30;
const MOST_LETTERS = 400_000;

const hasFields = fields({ unique: isFlag, seconds: isAmount, help: isHelp, when: isMoment });

/**
 * By the id of the summary, with "/again" for the latest later solve.
 * @type {StoredById<RecentSolve>}
 */
const stored = savedById({
  name: "review",
  shape: (solve) =>
    hasFields(solve) && isPuzzle(solve.puzzle, []) && areMoves(solve.puzzle, solve.moves),
  isTrue: ({ puzzle, moves }) => wins(puzzle, timelineOf(moves)),
  // As with summaries, the earlier first solve stays.
  join: (ours, theirs) => (theirs.when < ours.when ? theirs : ours),
  imported: dropOld,
});

/** @param {string} id */
export const recentSolve = (id) => stored.at(id).read();

/** The latest comes first. */
export function recentSolves() {
  const solves = stored.ids().flatMap((id) => {
    const solve = recentSolve(id);
    return solve ? { id, ...solve } : [];
  });
  return solves.sort((a, b) => b.when - a.when);
}

/** @param {string} id @param {RecentSolve} solve */
export function keepRecent(id, solve) {
  stored.at(id).update(() => solve);
  dropOld();
}

function dropOld() {
  let letters = 0;
  for (const [n, solve] of recentSolves().entries()) {
    letters += JSON.stringify(solve).length;
    if (n >= MOST_RECENT || (n && letters > MOST_LETTERS)) stored.at(solve.id).remove();
  }
}
