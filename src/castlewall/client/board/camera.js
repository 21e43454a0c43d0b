// Which rows and columns are in view, and how large.

/** @import {Puzzle} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {number} row The first in view, like `column`.
 * @property {number} column
 * @property {number} rows
 * @property {number} columns
 * @property {number} size Of a cell, in pixels.
 * @property {number} margin Round the cells, in cells.
 * @property {boolean} clipped
 * @property {boolean} [rulers] Its rows and columns are numbered, though it is not clipped.
 * @property {Frame} [window] In the overview: the frame that it goes back to.
 */
/** @typedef {{width: number, height: number}} Box In pixels. */
/** @typedef {{x: number, y: number}} Point In cells, from the board's top left. */

const [SMALLEST_CELL, LARGEST_FILLING] = [28, 38];
/** A board that is this many screens wide has to be panned at any size. */
const LONG = 1.5;
/** A won board is only looked at, so it is shown whole with cells down to this size. */
const SMALLEST_CASTLE = 5;
/** Up to this side a board is worth seeing whole, however small its box. */
export const ALWAYS_WHOLE = 10;
/** The room that board.css gives the buttons, in pixels. */
const BAR = 48;
const [KERB, RULER] = [0.12, 0.55];
/** The least room, in pixels, in which a ruler can be read. */
const RULER_PIXELS = RULER * SMALLEST_CELL;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @type {(puzzle: Puzzle, box?: Box) => Frame} */
export function wholeFrame({ width, height }, box = { width: 0, height: 0 }) {
  const size = Math.min(box.width / (width + 2 * KERB), box.height / (height + 2 * KERB));
  return { row: 0, column: 0, rows: height, columns: width, size, margin: KERB, clipped: false };
}

/**
 * The size of a cell when nobody has zoomed.
 * @type {(puzzle: Puzzle, box: Box, isWon: boolean) => number}
 */
export function restingSize(puzzle, box, isWon) {
  const { size } = wholeFrame(puzzle, box);
  const isSmall = Math.max(puzzle.width, puzzle.height) <= ALWAYS_WHOLE;
  if (isSmall || size >= (isWon ? SMALLEST_CASTLE : SMALLEST_CELL)) return size;
  // A board that is too wide anyway may as well fill the height.
  const filling = sizeToHold(box, puzzle.height, 1);
  const isLong = puzzle.width * SMALLEST_CELL > LONG * box.width;
  const fills = isLong || filling <= LARGEST_FILLING;
  return fills ? clamp(filling, SMALLEST_CELL, LARGEST_FILLING) : SMALLEST_CELL;
}

/** @type {(box: Box) => Box} */
export const aboveBar = ({ width, height }) => ({ width, height: Math.max(height - BAR, 0) });

/** All of a board, with its rulers. @type {(puzzle: Puzzle, box: Box) => Frame} */
function ruledFrame(puzzle, box) {
  const fit = (/** @type {number} */ pixels, /** @type {number} */ cells) =>
    Math.max(pixels - 2 * RULER_PIXELS, 1) / cells;
  const size = Math.min(fit(box.width, puzzle.width), fit(box.height, puzzle.height));
  return { ...wholeFrame(puzzle), size, margin: RULER_PIXELS / size, rulers: true };
}

/**
 * The largest cell at which a clipped frame holds this many.
 * @type {(box: Box, rows: number, columns: number) => number}
 */
export function sizeToHold(box, rows, columns) {
  const fit = (/** @type {number} */ pixels, /** @type {number} */ cells) =>
    Math.min(pixels / (cells + 2 * RULER), (pixels - 2 * RULER_PIXELS) / cells) - 0.01;
  return Math.min(fit(box.width, columns), fit(aboveBar(box).height, rows));
}

/** @type {(puzzle: Puzzle, box: Box, size: number, centre: Point, rulers: boolean) => Frame} */
export function frameOf(puzzle, box, size, centre, rulers) {
  const whole = wholeFrame(puzzle, box);
  if (size <= whole.size) return rulers ? ruledFrame(puzzle, box) : whole;
  const margin = Math.max(RULER, RULER_PIXELS / size);
  const fit = (/** @type {number} */ pixels) => Math.floor(pixels / size - 2 * margin);
  const columns = clamp(fit(box.width), 1, puzzle.width);
  const rows = clamp(fit(aboveBar(box).height), 1, puzzle.height);
  const column = clamp(Math.round(centre.x - columns / 2), 0, puzzle.width - columns);
  const row = clamp(Math.round(centre.y - rows / 2), 0, puzzle.height - rows);
  return { row, column, rows, columns, size, margin, clipped: true };
}
