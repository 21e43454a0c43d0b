// Corners, links and cells interleave on one lattice of half cells, so each is a single number,
// and the link between two cells is their mean.

/** @import {Cell, Clue, Corner, Direction, Link, Marks, Puzzle, Sheet, Spot} from "./types.js" */

export const ROW = 256;
export const [NONE, WALL, CROSS, INSIDE, OUTSIDE] = [0, 1, 2, 3, 4];

/** From a cell to its link on that side. @type {Record<Direction, number>} */
export const TOWARDS = { up: -ROW, down: ROW, left: -1, right: 1 };
export const SIDES = Object.values(TOWARDS);

export const xOf = (/** @type {Spot} */ spot) => spot % ROW;
export const yOf = (/** @type {Spot} */ spot) => spot >> 8;
export const isCell = (/** @type {Spot} */ spot) => (xOf(spot) & yOf(spot) & 1) === 1;
export const isLink = (/** @type {Spot} */ spot) => ((xOf(spot) ^ yOf(spot)) & 1) === 1;

export const cornerSpot = (/** @type {Corner} */ [row, column]) => 2 * (row * ROW + column);
export const cellSpot = (/** @type {Cell} */ cell) => cornerSpot(cell) + ROW + 1;
export const linkSpot = (/** @type {Link} */ [a, b]) => (cellSpot(a) + cellSpot(b)) / 2;

/** A write, "this spot has this mark", is one number too. Saves and the server hold it so. */
export const writeOf = (/** @type {Spot} */ spot, mark = NONE) => spot * 8 + mark;
export const spotOf = (/** @type {number} */ write) => write >> 3;
export const markOf = (/** @type {number} */ write) => write & 7;

/** The row and column of a cell or a corner. @type {(spot: Spot) => Cell} */
export const placeOf = (spot) => [yOf(spot) >> 1, xOf(spot) >> 1];

/** The two cells that a link joins. @type {(link: Spot) => [Spot, Spot]} */
export const ends = (link) => (yOf(link) & 1 ? [link - 1, link + 1] : [link - ROW, link + ROW]);

/** @type {(link: Spot) => Link} */
export const linkOf = (link) => [placeOf(ends(link)[0]), placeOf(ends(link)[1])];

/** @type {(cells: readonly Cell[]) => Link[]} */
export const linksAlong = (cells) => cells.slice(1).map((cell, i) => [cells[i], cell]);

/** The links of a solution. @type {(cells: readonly Cell[]) => Link[]} */
export const loopLinks = (cells) => linksAlong([...cells, ...cells.slice(0, 1)]);

/** The border itself is not on the board. @type {(puzzle: Puzzle, spot: Spot) => boolean} */
export const onBoard = ({ width, height }, spot) =>
  xOf(spot) > 0 && xOf(spot) < 2 * width && yOf(spot) > 0 && yOf(spot) < 2 * height;

/**
 * @template {object} K, V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
export function remembered(compute) {
  const known = new WeakMap();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

/** In reading order. @type {(puzzle: Puzzle) => ReadonlyMap<Spot, Clue>} */
export const cluesOf = remembered(({ clues }) => {
  const ordered = clues.toSorted((a, b) => cellSpot(a.cell) - cellSpot(b.cell));
  return new Map(ordered.map((clue) => [cellSpot(clue.cell), clue]));
});

/** The links that a clue counts. @type {(puzzle: Puzzle, clue: Clue) => Spot[]} */
export function ray(puzzle, { cell, arrow }) {
  if (!arrow) return [];
  const step = TOWARDS[arrow.direction];
  const links = [];
  for (let at = cellSpot(cell) + 3 * step; onBoard(puzzle, at); at += 2 * step) links.push(at);
  return links;
}

/** @type {(marks: Marks) => Sheet} */
export function sheetOf({ walls = [], gaps = [], crosses = [], inside = [], outside = [] }) {
  const sheet = new Map();
  for (const link of gaps) sheet.set(linkSpot(link), CROSS);
  for (const cell of crosses) sheet.set(cellSpot(cell), CROSS);
  for (const link of walls) sheet.set(linkSpot(link), WALL);
  for (const corner of inside) sheet.set(cornerSpot(corner), INSIDE);
  for (const corner of outside) sheet.set(cornerSpot(corner), OUTSIDE);
  return sheet;
}

/** @type {(sheet: Sheet) => Required<Marks>} */
export function marksOf(sheet) {
  const marked = (/** @type {number} */ mark) =>
    [...sheet.keys()].filter((spot) => sheet.get(spot) === mark);
  return {
    walls: marked(WALL).map(linkOf),
    gaps: marked(CROSS).filter(isLink).map(linkOf),
    crosses: marked(CROSS).filter(isCell).map(placeOf),
    inside: marked(INSIDE).map(placeOf),
    outside: marked(OUTSIDE).map(placeOf),
  };
}
