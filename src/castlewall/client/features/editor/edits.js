// Every change to a draft, as a pure function. What no longer fits the board falls away.

/** @import {Cell, Clue, Direction, Link, Puzzle} from "../../board/types.js" */
/** @import {Draft, Symmetry} from "../../saves/drafts.js" */
import { cellSpot, cluesOf, linkSpot, ray } from "../../board/spots.js";

/** Clockwise. @type {Direction[]} */
const DIRECTIONS = ["up", "right", "down", "left"];

/** @type {(a: Cell, b: Cell) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(cells: readonly Cell[], cell: Cell) => boolean} */
export const among = (cells, cell) => cells.some((each) => same(each, cell));

/** @type {(draft: Draft, cell: Cell) => Clue | undefined} */
const clueAt = ({ puzzle }, cell) => cluesOf(puzzle).get(cellSpot(cell));

/** @type {(draft: Draft) => Draft} */
function tidied({ puzzle, walls, locked, added = [] }) {
  const holds = (/** @type {Cell} */ [r, c]) =>
    r >= 0 && c >= 0 && r < puzzle.height && c < puzzle.width;
  const kept = { ...puzzle, clues: puzzle.clues.filter(({ cell }) => holds(cell)) };
  const isClue = (/** @type {Cell} */ cell) => holds(cell) && cluesOf(kept).has(cellSpot(cell));
  return {
    puzzle: kept,
    walls: walls.filter((link) => link.every((cell) => holds(cell) && !isClue(cell))),
    locked: locked.filter(isClue),
    added: added.filter(isClue),
  };
}

/** @type {(draft: Draft, changes: Partial<Puzzle>) => Draft} */
export const withPuzzle = (draft, changes) =>
  tidied({ ...draft, puzzle: { ...draft.puzzle, ...changes } });

/**
 * The other cells that the symmetry matches with this one. Only a square has a quarter turn.
 * @type {(puzzle: Puzzle, cell: Cell, symmetry: Symmetry) => Cell[]}
 */
export function partnersOf({ width, height }, cell, symmetry) {
  const [r, c] = cell;
  const [up, left] = [height - 1 - r, width - 1 - c];
  /** @type {Record<Symmetry, Cell[]>} */
  const partners = { off: [], mirror: [[r, left]], half: [[up, left]], quarter: [[up, left]] };
  if (width === height) partners.quarter.push([c, up], [left, r]);
  return partners[symmetry].filter((partner) => !same(partner, cell));
}

/**
 * Put a clue on a cell. A new one gives each empty partner a clue of its colour.
 * @type {(draft: Draft, cell: Cell, clue: Omit<Clue, "cell">, partners: Cell[]) => Draft}
 */
export function withClue(draft, cell, clue, partners) {
  const others = draft.puzzle.clues.filter((each) => !same(each.cell, cell));
  const empty = clueAt(draft, cell) ? [] : partners.filter((each) => !clueAt(draft, each));
  const twins = empty.map((each) => ({ cell: each, colour: clue.colour }));
  const added = draft.added?.filter((each) => !same(each, cell));
  return withPuzzle({ ...draft, added }, { clues: [...others, { ...clue, cell }, ...twins] });
}

/** @type {(draft: Draft, cells: Cell[]) => Draft} */
export const withoutClues = (draft, cells) =>
  withPuzzle(draft, { clues: draft.puzzle.clues.filter(({ cell }) => !among(cells, cell)) });

/** The clues that the setter placed, changed or locked. @type {(draft: Draft) => Cell[]} */
export const ownClues = ({ puzzle, locked, added = [] }) =>
  puzzle.clues.map(({ cell }) => cell).filter((cell) => !among(added, cell) || among(locked, cell));

/** @type {(draft: Draft, cell: Cell) => Draft} */
export function withLockToggled(draft, cell) {
  const others = draft.locked.filter((each) => !same(each, cell));
  return tidied({
    ...draft,
    locked: others.length < draft.locked.length ? others : [...others, cell],
  });
}

/** @type {(puzzle: Puzzle, cell: Cell, direction: Direction) => number[]} */
const linksThatWay = (puzzle, cell, direction) =>
  ray(puzzle, { cell, colour: "grey", arrow: { direction, number: 0 } });

/**
 * For an arrow aimed before its number: what the setter's loop has there.
 * @type {(draft: Draft, cell: Cell, direction: Direction) => number}
 */
export function loopCount({ puzzle, walls }, cell, direction) {
  const drawn = new Set(walls.map(linkSpot));
  return linksThatWay(puzzle, cell, direction).filter((link) => drawn.has(link)).length;
}

/**
 * @param {Draft} draft @param {{width: number, height: number}} size
 * @param {(cell: Cell) => Cell} move @param {(way: Direction) => Direction} aim
 */
function moved({ puzzle, walls, locked, added = [] }, size, move, aim = (way) => way) {
  const clues = puzzle.clues.map(({ cell, colour, arrow }) => ({
    cell: move(cell),
    colour,
    ...(arrow && { arrow: { ...arrow, direction: aim(arrow.direction) } }),
  }));
  return tidied({
    puzzle: { ...puzzle, ...size, clues },
    walls: walls.map(([a, b]) => /** @type {Link} */ ([move(a), move(b)])),
    locked: locked.map(move),
    added: added.map(move),
  });
}

/** A quarter turn clockwise. @param {Draft} draft */
export function turned(draft) {
  const { width, height } = draft.puzzle;
  const aim = (/** @type {Direction} */ way) => DIRECTIONS[(DIRECTIONS.indexOf(way) + 1) % 4];
  return moved(draft, { width: height, height: width }, ([r, c]) => [c, height - 1 - r], aim);
}

/** Left for right. @param {Draft} draft */
export function mirrored(draft) {
  const { width, height } = draft.puzzle;
  const aim = (/** @type {Direction} */ way) => DIRECTIONS[(4 - DIRECTIONS.indexOf(way)) % 4];
  return moved(draft, { width, height }, ([r, c]) => [r, width - 1 - c], aim);
}

/** @type {(draft: Draft, width: number, height: number, atTopLeft: boolean) => Draft} */
export function resized(draft, width, height, atTopLeft) {
  const [down, right] = atTopLeft
    ? [height - draft.puzzle.height, width - draft.puzzle.width]
    : [0, 0];
  return moved(draft, { width, height }, ([r, c]) => [r + down, c + right]);
}
