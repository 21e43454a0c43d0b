// The moves of the latest solves.

/** @import {Link, Puzzle} from "../../board/types.js" */
/** @import {StoredById} from "../../platform/storage.js" */
/** @import {Help} from "../types.js" */
/** @import {Moves} from "./moves.js" */
/** @import {Solve} from "./solves.js" */

import { isFlag } from "../../platform/shapes.js";
import { savedById } from "../../platform/storage.js";
import { isGameId, isMoment, isPuzzle, wins } from "../save.js";
import { SHORT } from "../spelling.js";
import { areMoves, timelineOf } from "./moves.js";
import { solveAt } from "./solves.js";

/**
 * @typedef {object} Played
 * @property {Puzzle} puzzle
 * @property {boolean} unique Whether it has one answer, so that a link can be called wrong.
 * @property {Moves} moves They end in the win.
 * @property {number} when That of its solve.
 *
 * @typedef {Solve & Played & {seconds: number, help: Help, review: string, answer?: Link[]}} Review
 *   With its own id. Only a contestant's can be unfinished, and has the `answer` that it lacks.
 */

export const MOST_REVIEWS = 30;
const MOST_LETTERS = 250_000;
const AGAIN = /\/again$/;

/** @type {(played: Played, id: string) => unknown} */
export const isPlayed = ({ puzzle, unique, moves, when }, id) =>
  isGameId(id.replace(AGAIN, "")) &&
  isFlag(unique) &&
  isMoment(when) &&
  isPuzzle(puzzle, []) &&
  areMoves(puzzle, moves);

/** @type {StoredById<Played>} */
const stored = savedById({
  name: "reviews",
  shape: isPlayed,
  spelling: SHORT,
  isTrue: ({ puzzle, moves }) => wins(puzzle, timelineOf(moves)),
  join: (ours, theirs, id) => (theirs.when > ours.when === AGAIN.test(id) ? theirs : ours),
  imported: dropOld,
});

/** A board's first solve has one, and so has its latest repeat. @param {Solve} solve */
const idOf = ({ id, repeat }) => (repeat ? `${id}/again` : id);

/** The id of its review, while that is kept. @param {Solve} solve */
export const reviewOf = (solve) =>
  stored.at(idOf(solve)).read()?.when === solve.when ? idOf(solve) : undefined;

/** @param {string} id @returns {Review | undefined} */
export function findReview(id) {
  const played = stored.at(id).read();
  const solve = played && solveAt(id.replace(AGAIN, ""), played.when);
  if (!solve) return;
  return { ...solve, ...played, seconds: solve.seconds ?? 0, help: solve.help ?? {}, review: id };
}

/** The latest comes first. */
export const allReviews = () =>
  stored
    .ids()
    .flatMap((id) => findReview(id) ?? [])
    .sort((a, b) => b.when - a.when);

/** @param {Solve} solve @param {Omit<Played, "when">} played */
export function keepReview(solve, played) {
  stored.at(idOf(solve)).update(() => ({ ...played, when: solve.when }));
  dropOld();
}

/** A board may be won before its answers are counted. @param {string} id its game's */
export function noteUnique(id) {
  for (const record of [stored.at(id), stored.at(`${id}/again`)]) {
    const played = record.read();
    if (played && !played.unique) record.update(() => ({ ...played, unique: true }));
  }
}

function dropOld() {
  const all = stored.all().sort((a, b) => b.when - a.when);
  let letters = 0;
  for (const [n, { id }] of all.entries()) {
    letters += stored.at(id).letters();
    if (n >= MOST_REVIEWS || (n && letters > MOST_LETTERS)) stored.at(id).remove();
  }
}
