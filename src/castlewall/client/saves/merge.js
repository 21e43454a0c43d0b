// Joins two histories of one board, so that Undo can still reach every position of either.

/** @import {Puzzle, Timeline} from "../board/types.js" */
/** @import {Save} from "./types.js" */

/**
 * Whether all the steps of `part` come, from an empty board, somewhere in `whole`.
 * @type {(whole: Timeline, part: Timeline) => boolean}
 */
function contains(whole, part) {
  const text = (/** @type {Timeline} */ { steps }) =>
    ["clear", ...steps].map((step) => `${step};`).join("");
  return text(whole).includes(text(part));
}

/**
 * The board shows `over`, unless `under` went through it already.
 * @type {(under: Timeline, over: Timeline) => Timeline}
 */
export function joinTimelines(under, over) {
  if (contains(over, under)) return over;
  if (contains(under, over)) return under;
  const steps = [...under.steps, /** @type {const} */ ("clear"), ...over.steps];
  return { ...over, steps, at: under.steps.length + 1 + over.at };
}

/**
 * A link that holds no title or author takes none away.
 * @type {(older: Puzzle, newer: Puzzle) => Puzzle}
 */
export const joinNames = (older, newer) => ({
  ...newer,
  title: newer.title || older.title,
  author: newer.author || older.author,
});

/**
 * Under each name, the larger number: it comes last, and stays.
 * @template {Partial<Record<string, number>>} T @param {T} one @param {T} other
 */
export const joinLarger = (one, other) =>
  /** @type {T} */ (
    Object.fromEntries([one, other].flatMap(Object.entries).sort(([, a], [, b]) => a - b))
  );

/** @type {(ours: Save, theirs: Save) => Save} */
export function joinSaves(ours, theirs) {
  const [older, newer] = theirs.played > ours.played ? [ours, theirs] : [theirs, ours];
  const timeline = joinTimelines(older.timeline, newer.timeline);
  // What is told of a sitting belongs to the side whose wall shows.
  const shown = timeline === older.timeline ? older : newer;
  const { moves, solved, solve, sitting, replayed } = shown;
  return {
    ...older,
    ...newer,
    puzzle: joinNames(older.puzzle, newer.puzzle),
    ...{ timeline, moves, solved, solve, sitting },
    replayed: replayed && replayed + timeline.steps.length - shown.timeline.steps.length,
    help: joinLarger(older.help, newer.help),
    seconds:
      older.sitting === newer.sitting ? Math.max(older.seconds, newer.seconds) : shown.seconds,
  };
}
