// The player's first attempt at each chart or daily board. Its time is on the board's clock, and
// once it is won its time and rank are in its solve.

/** @import {Link, Puzzle} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
/** @import {Solve} from "./solves/solves.js" */
/** @import {Cause} from "./types.js" */
import { judgeSheet } from "../board/rules.js";
import { sheetOf } from "../board/spots.js";
import { hasServer } from "../platform/host.js";
import { savedById } from "../platform/storage.js";
import { findGame } from "./games.js";
import { isCause, isPuzzle } from "./save.js";
import { firstSolve, keepSolves, solveWith } from "./solves/solves.js";
import { SHORT } from "./spelling.js";

/**
 * @typedef {object} Attempt
 * @property {Cause | null} [cause] Why it is unranked, while it runs.
 * @property {readonly Link[]} [walls] Those that won it.
 * @property {Puzzle} [puzzle] With the walls, unless it was the server that told of them.
 */

/** The collection of games that holds the boards of first attempts. */
export const CHARTS = "chart";
const LARGEST = { width: 100, height: 100, clues: [] };
/** Days whose winning wall is kept. */
const RECENT_DAYS = 7;

/** @type {StoredById<Attempt>} */
const attempts = savedById({
  name: "attempts",
  shape: ({ cause, walls = [], puzzle = LARGEST }) =>
    isCause(cause) && isPuzzle(puzzle, walls.flat()),
  spelling: SHORT,
  isTrue: ({ walls, puzzle = LARGEST }) => !walls || judgeSheet(puzzle, sheetOf({ walls })).won,
  join: (ours, theirs) => (ours.walls || !theirs.walls ? { ...theirs, ...ours } : theirs),
});

/** Undefined until it is begun. @param {string} id */
export const attemptAt = (id) => attempts.at(id).read();
export const attempted = attempts.ids;

/** @param {string} id */
export const chartSolve = (id) => firstSolve(`${CHARTS}/${id}`);

/** @param {string} id */
export const chartGame = (id) => findGame(CHARTS, id);

/** Why it is unranked, won or not. @param {string} id */
export const causeOf = (id) =>
  (chartSolve(id) ? chartSolve(id)?.unranked : attemptAt(id)?.cause) ?? null;

/**
 * It is begun. The first cause is the one that is kept.
 * @param {string} id @param {Cause | null} cause
 */
export const noteAttempt = (id, cause) =>
  attempts.at(id).update((attempt) => ({ ...attempt, cause: attempt?.cause ?? cause }));

/** @type {(id: string, puzzle: Puzzle, walls: readonly Link[]) => void} */
export function endAttempt(id, puzzle, walls) {
  const solve = chartSolve(id);
  if (solve && !solve.confirmed) keepSolves({ ...solve, unranked: attemptAt(id)?.cause ?? null });
  attempts.at(id).update(() => ({ puzzle, walls }));
  const days = attempted("daily-").map((day) => `daily-${day}`);
  const over = days.filter((day) => day !== id && chartSolve(day) && !isUnsent(day));
  for (const day of over.slice(0, -RECENT_DAYS)) attempts.at(day).remove();
}

/** Whether it is won, and the server has yet to hear of it. @param {string} id */
export const isUnsent = (id) =>
  hasServer && chartSolve(id)?.confirmed === false && Boolean(attemptAt(id)?.walls);

/**
 * What the server says of a won attempt.
 * @typedef {{id: string, milliseconds: number, cause: Cause | null, walls?: readonly Link[]}
 *   & Partial<Pick<Solve, "when" | "width" | "height">>} Told
 */

/** The server's time and rank replace the browser's. @param {Told[]} told */
export function confirmSolves(told) {
  const news = told.flatMap(({ id, milliseconds, cause, walls, when, width, height }) => {
    if (walls && !attemptAt(id)?.walls) {
      attempts.at(id).update(() => ({ puzzle: chartGame(id)?.now.puzzle, walls }));
    }
    const own = chartSolve(id);
    const solve = solveWith({
      ...{ id: `${CHARTS}/${id}`, ...own, when: own?.when ?? when ?? Date.now() },
      ...{ width: own?.width || width || 0, height: own?.height || height || 0 },
      // Help would have cost the rank.
      help: own?.help ?? (cause ? null : {}),
      ...{ seconds: milliseconds / 1000, unranked: cause, confirmed: true },
    });
    const isKnown = own?.confirmed && own.unranked === cause && own.width === solve.width;
    return isKnown ? [] : solve;
  });
  if (news.length) keepSolves(...news);
}
