// The player's first attempt at each chart or daily board, as this browser remembers it.

/** @import {Link} from "../../board/types.js" */
/** @import {StoredById} from "../../platform/storage.js" */
import { review } from "../../board/rules.js";
import { sheetOf } from "../../board/spots.js";
import { fields, isAmount, isFlag, listOf, oneOf, optional, whole } from "../../platform/shapes.js";
import { savedById } from "../../platform/storage.js";
import { findGame } from "../games.js";
import { CAUSES } from "./words.js";

/**
 * @typedef {keyof typeof CAUSES} Cause Why an attempt is unranked.
 *
 * @typedef {object} Result
 * @property {number} milliseconds
 * @property {readonly Link[]} walls
 * @property {Cause | null} cause
 * @property {boolean} sent Whether the server has it.
 *
 * @typedef {{cause: Cause | null, elapsed: number, finish?: Result}} Attempt
 */

/** The collection of games that holds the boards of first attempts. */
export const CHARTS = "chart";
const LARGEST = { width: 100, height: 100, clues: [] };

const isCause = optional(oneOf(...Object.keys(CAUSES)));
const areLinks = listOf(listOf(listOf(whole(0, LARGEST.width - 1))));

/** @type {StoredById<Attempt>} */
const attempts = savedById({
  name: "attempt",
  shape: fields({
    cause: isCause,
    elapsed: isAmount,
    finish: optional(
      fields({ milliseconds: isAmount, walls: areLinks, cause: isCause, sent: isFlag }),
    ),
  }),
  // A finish that was learnt from the server comes without its board, and is any one loop.
  isTrue({ finish }, id, file) {
    const puzzle = file[`game/${CHARTS}/${id}`]?.puzzle ?? LARGEST;
    return !finish || review(puzzle, sheetOf({ walls: finish.walls })).won;
  },
  join: (ours, theirs) => (ours.finish || !theirs.finish ? ours : theirs),
});

export const attemptAt = attempts.at;
export const attempted = attempts.ids;

/** @param {string} id */
export const finishOf = (id) => attemptAt(id).read()?.finish;

/** @param {string} id */
export const chartGame = (id) => findGame(CHARTS, id);

/** @type {(id: string, change: (attempt: Attempt) => Partial<Attempt>) => Attempt} */
export const amend = (id, change) =>
  attemptAt(id).update((attempt = { cause: null, elapsed: 0 }) => ({
    ...attempt,
    ...change(attempt),
  }));
