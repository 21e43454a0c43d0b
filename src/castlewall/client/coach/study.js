// Asks the coach what was there to be seen at each stall of a solve, and at its first wrong link.

/** @import {Nudge, Step} from "./types.js" */
/** @import {Slip, Wait} from "../saves/solves/pace.js" */
/** @import {Review} from "../saves/solves/reviews.js" */

import { marksOf, sheetOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { ask } from "../platform/engine.js";
import { timelineOf } from "../saves/solves/moves.js";
import { paceOf } from "../saves/solves/pace.js";
import { allReviews } from "../saves/solves/reviews.js";
import { noteStalls } from "../saves/solves/solves.js";
import { hardestIn } from "./techniques.js";

/** The way on, or the way to see a wrong mark. @param {Nudge} advice */
export const neededFor = ({ rule, steps }) => rule ?? hardestIn(steps);

/** A trial that has gone wrong is left out. @param {Review} review @param {number} at */
function boardAt({ puzzle, moves, answer }, at) {
  const { sheet, beforeTrial } = positionOf(timelineOf(moves, at));
  const end = answer ? sheetOf({ walls: answer }) : positionOf(timelineOf(moves)).sheet;
  const holds = [...sheet].every(([spot, mark]) => end.get(spot) === mark);
  return { puzzle, ...marksOf(holds ? sheet : (beforeTrial ?? sheet)) };
}

/**
 * The techniques go into the solve, which outlasts its moves.
 * @type {(review: Review, stalls: Wait[], signal: AbortSignal) => Promise<Nudge[]>}
 */
export async function study(review, stalls, signal) {
  /** @type {Nudge[]} */
  const advice = [];
  for (const { at } of review.unique ? stalls : [])
    advice.push(await ask("nudge", boardAt(review, at), { signal }));
  noteStalls(
    review.id,
    review.when,
    advice.flatMap((each) => neededFor(each) ?? []),
  );
  return advice;
}

/** The recent solves with stalls that the coach has yet to see, the latest first. */
export const unstudied = () =>
  allReviews()
    .filter(({ stalls, repeat, unique }) => unique && !stalls && !repeat)
    .map((review) => ({ review, stalls: paceOf(review).stalls }))
    .filter(({ stalls }) => stalls.length);

/**
 * @param {Review} review @param {Slip} slip @param {AbortSignal} signal
 * @returns {Promise<{text: string, steps: Step[]}>}
 */
export const whyWrong = (review, { at, link }, signal) =>
  ask("why", { ...boardAt(review, at), link }, { signal });
