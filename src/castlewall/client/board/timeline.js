// The state of a game: a pure reducer over a timeline that is saved as it stands.

import { forcedLinks } from "./forced.js";
/**
 * @import {Action, Marks, Position, Puzzle, Sheet, Spot, TimelineStep, Timeline} from "./types.js"
 */
import {
  CROSS,
  cellSpot,
  cluesOf,
  cornerSpot,
  ends,
  INSIDE,
  isCell,
  isLink,
  linkSpot,
  linksAlong,
  markOf,
  NONE,
  OUTSIDE,
  onBoard,
  remembered,
  SIDES,
  sheetOf,
  spotOf,
  WALL,
  writeOf,
} from "./spots.js";

/** @typedef {readonly [Spot, number]} Change A step stores it as a write. */

/** @type {Timeline} */
export const EMPTY = { version: 1, steps: [], at: 0 };
const NAMED_STEPS = ["clear", "try", "keep", "drop"];

export const canUndo = (/** @type {Timeline} */ { at }) => at > 0;
export const canRedo = (/** @type {Timeline} */ { at, steps }) => at < steps.length;

/**
 * A timeline with these marks as its one step.
 * @type {(puzzle: Puzzle, marks: Marks) => Timeline}
 */
export const timelineWith = (puzzle, marks) => reduce(puzzle, EMPTY, { type: "write", marks });

/**
 * The position after each step. One object serves for them all, so read it before going on.
 * @param {readonly TimelineStep[]} steps
 * @returns {Generator<Position>}
 */
export function* positionsOf(steps) {
  /** @type {{sheet: Map<Spot, number>, beforeTrial: Sheet | null}} */
  const now = { sheet: new Map(), beforeTrial: null };
  for (const step of steps) {
    if (typeof step === "string") {
      if (step === "clear") now.sheet = new Map();
      if (step === "drop") now.sheet = new Map(now.beforeTrial ?? now.sheet);
      now.beforeTrial = step === "try" ? new Map(now.sheet) : null;
    } else {
      for (const change of step) {
        if (markOf(change)) now.sheet.set(spotOf(change), markOf(change));
        else now.sheet.delete(spotOf(change));
      }
    }
    yield now;
  }
}

/** @type {(timeline: Timeline) => Position} */
export const positionOf = remembered(
  ({ steps, at }) =>
    [...positionsOf(steps.slice(0, at))].pop() ?? { sheet: new Map(), beforeTrial: null },
);

/**
 * The very same timeline comes back when the action changes nothing.
 * @type {(puzzle: Puzzle, timeline: Timeline, action: Action) => Timeline}
 */
export function reduce(puzzle, timeline, action) {
  const { sheet, beforeTrial } = positionOf(timeline);
  switch (action.type) {
    case "undo":
      return moveTo(timeline, timeline.at - 1);
    case "redo":
      return moveTo(timeline, timeline.at + 1);
    case "rewind":
      return moveTo(timeline, action.at);
    case "clear":
      return sheet.size || beforeTrial ? append(timeline, "clear") : timeline;
    case "try":
      return beforeTrial ? timeline : append(timeline, "try");
    case "keep":
    case "drop":
      return beforeTrial ? append(timeline, action.type) : timeline;
  }
  const step = [...new Map(changes(puzzle, sheet, action))]
    .filter(([spot, mark]) => mark !== (sheet.get(spot) ?? NONE) && fits(puzzle, spot, mark))
    .map(([spot, mark]) => writeOf(spot, mark));
  if (!step.length) return timeline;
  const moved = append(timeline, step);
  if (!("follows" in action) || step.every((change) => markOf(change) === NONE)) return moved;
  const spots = step.map(spotOf);
  const forced = forcedLinks(puzzle, positionOf(moved).sheet, spots);
  return append(timeline, [...step, ...forced.map((link) => writeOf(link, WALL))]);
}

/** @type {(timeline: Timeline, at: number) => Timeline} */
const moveTo = (timeline, at) =>
  at < 0 || at > timeline.steps.length || at === timeline.at ? timeline : { ...timeline, at };

/** @type {(timeline: Timeline, step: TimelineStep) => Timeline} */
const append = ({ steps, at }, step) => ({
  ...EMPTY,
  steps: [...steps.slice(0, at), step],
  at: at + 1,
});

/** Whether a cell can take wall. @type {(puzzle: Puzzle, sheet: Sheet, cell: Spot) => boolean} */
export const isOpen = (puzzle, sheet, cell) =>
  onBoard(puzzle, cell) && !cluesOf(puzzle).has(cell) && !sheet.has(cell);

/** @type {(puzzle: Puzzle, spot: Spot, mark: number) => boolean} */
function fits(puzzle, spot, mark) {
  const clues = cluesOf(puzzle);
  if (!onBoard(puzzle, spot)) return false;
  if (isCell(spot)) return !clues.has(spot) && [NONE, CROSS].includes(mark);
  if (isLink(spot)) return mark <= CROSS && !ends(spot).some((cell) => clues.has(cell));
  return [NONE, INSIDE, OUTSIDE].includes(mark);
}

/** @type {(puzzle: Puzzle, sheet: Sheet, action: Action) => Change[]} */
function changes(puzzle, sheet, action) {
  switch (action.type) {
    case "stroke": {
      const stop = action.cells.findIndex((cell) => !isOpen(puzzle, sheet, cellSpot(cell)));
      const links = linksAlong(stop < 0 ? action.cells : action.cells.slice(0, stop)).map(linkSpot);
      const mark = action.gaps ? CROSS : WALL;
      if (sheet.get(links[0]) !== mark) return all(links, mark);
      return all(
        links.filter((link) => sheet.get(link) === mark),
        NONE,
      );
    }
    case "corners": {
      const corners = action.corners.map(cornerSpot);
      const mark = sheet.get(corners[0]);
      return all(corners, mark === INSIDE ? OUTSIDE : mark ? NONE : INSIDE);
    }
    case "cross": {
      const cells = action.cells.map(cellSpot).filter((cell) => !cluesOf(puzzle).has(cell));
      const mark = sheet.has(cells[0]) ? NONE : CROSS;
      return cells.flatMap((cell) => put(sheet, cell, mark));
    }
    case "clear-corner":
      return [[cornerSpot(action.corner), NONE]];
    case "clear-cell":
      return all(
        [0, ...SIDES].map((side) => cellSpot(action.cell) + side),
        NONE,
      );
    case "mend":
      return put(sheet, linkSpot(action.link), action.wall ? WALL : NONE);
    case "erase":
      return all([...sheetOf(action.marks).keys()], NONE);
    case "write":
      return [...sheetOf(action.marks)]
        .filter(([spot, mark]) => fits(puzzle, spot, mark))
        .flatMap(([spot, mark]) => put(sheet, spot, mark));
    default:
      return [];
  }
}

/** @type {(spots: Spot[], mark: number) => Change[]} */
const all = (spots, mark) => spots.map((spot) => [spot, mark]);

/**
 * No cell holds both a cross and wall.
 * @type {(sheet: Sheet, spot: Spot, mark: number) => Change[]}
 */
function put(sheet, spot, mark) {
  const around = isCell(spot) && mark ? SIDES.map((side) => spot + side) : [];
  const inTheWay = mark === WALL ? ends(spot) : around.filter((link) => sheet.get(link) === WALL);
  return [...all(inTheWay, NONE), [spot, mark]];
}

/**
 * Whether something loaded from a save is a timeline of this puzzle that this release can play.
 * @param {Puzzle} puzzle
 * @param {any} saved
 * @returns {saved is Timeline}
 */
export function isTimeline(puzzle, saved) {
  const isChange = (/** @type {any} */ change) =>
    change === (change | 0) && fits(puzzle, spotOf(change), markOf(change));
  const isStep = (/** @type {any} */ step) =>
    Array.isArray(step) ? step.every(isChange) : NAMED_STEPS.includes(step);
  return (
    saved?.version === EMPTY.version &&
    Array.isArray(saved.steps) &&
    saved.steps.every(isStep) &&
    Number.isInteger(saved.at) &&
    saved.at >= 0 &&
    saved.at <= saved.steps.length
  );
}
