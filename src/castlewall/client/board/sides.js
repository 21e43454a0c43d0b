// Shades the inside and the outside, as far as the player's own wall and marks decide them.

/** @import {Pen} from "./canvas.js" */
/** @import {Puzzle, Sheet, Spot} from "./types.js" */
import {
  CROSS,
  cellSpot,
  cluesOf,
  ends,
  INSIDE,
  isCell,
  isLink,
  onBoard,
  ROW,
  remembered,
  SIDES,
  WALL,
  xOf,
  yOf,
} from "./spots.js";

/** From a corner to each of its four cells, and where that quarter of its ground starts. */
const QUARTERS = [-1, 1].flatMap((down) =>
  [-1, 1].map((right) => ({ step: down * ROW + right, x: right * 25 - 25, y: down * 25 - 25 })),
);

/**
 * Whether wall parts the two corners beside a link, or undefined while that is open.
 * @type {(puzzle: Puzzle, sheet: Sheet, link: Spot) => boolean | undefined}
 */
function parts(puzzle, sheet, link) {
  if (sheet.has(link)) return sheet.get(link) === WALL;
  const takesNoMore = (/** @type {Spot} */ cell) =>
    !onBoard(puzzle, cell) ||
    cluesOf(puzzle).has(cell) ||
    sheet.get(cell) === CROSS ||
    SIDES.filter((side) => sheet.get(cell + side) === WALL).length > 1;
  return ends(link).some(takesNoMore) ? false : undefined;
}

/**
 * Corners whose side is given. Where two disagree the first prevails, so that no mistake is
 * given away: the edge, then the player's marks, then the clues' colours.
 * @type {(puzzle: Puzzle, sheet: Sheet) => Iterable<[Spot, boolean]>}
 */
function* givenSides(puzzle, sheet) {
  yield [0, false];
  for (const [spot, mark] of sheet)
    if (!isCell(spot) && !isLink(spot)) yield [spot, mark === INSIDE];
  for (const { cell, colour } of puzzle.clues) {
    if (colour !== "grey") yield [cellSpot(cell) + ROW + 1, colour === "white"];
  }
}

/**
 * Whether each decided corner is inside. Ground that no mark has reached is left out.
 * @type {(puzzle: Puzzle, sheet: Sheet) => Map<Spot, boolean>}
 */
export function sidesOf(puzzle, sheet) {
  const exists = (/** @type {Spot} */ spot) =>
    spot >= 0 && xOf(spot) <= 2 * puzzle.width && yOf(spot) <= 2 * puzzle.height;
  const isMarked = (/** @type {Spot} */ corner) =>
    [0, ...SIDES, ...QUARTERS.map(({ step }) => step)].some((step) => sheet.has(corner + step));
  const [sides, seen] = [new Map(), new Set()];
  for (const [start, inside] of givenSides(puzzle, sheet)) {
    if (seen.has(start)) continue;
    const reached = new Map([[start, inside]]);
    for (const [corner, side] of reached) {
      seen.add(corner);
      for (const step of SIDES) {
        const next = corner + 2 * step;
        const wall =
          exists(next) && !reached.has(next) ? parts(puzzle, sheet, corner + step) : undefined;
        if (wall !== undefined) reached.set(next, side !== wall);
      }
    }
    if ([...reached.keys()].some(isMarked))
      for (const [corner, side] of reached) sides.set(corner, side);
  }
  return sides;
}

const knownSides = remembered((/** @type {Puzzle} */ puzzle) =>
  remembered((/** @type {Sheet} */ sheet) => sidesOf(puzzle, sheet)),
);

/**
 * The inside is filled and the outside hatched, so that they differ without colour.
 * @type {(pen: Pen, puzzle: Puzzle, sheet: Sheet) => void}
 */
export function drawSides(pen, puzzle, sheet) {
  for (const [corner, inside] of knownSides(puzzle)(sheet)) {
    for (const { step, x, y } of QUARTERS) {
      if (!onBoard(puzzle, corner + step)) continue;
      if (inside) pen.path("sides", corner, `m${x} ${y}h50v50h-50z`, "filled");
      else pen.path("sides", corner, `m${x} ${y + 25}l25-25m-25 50l50-50m-25 50l25-25`, "hatched");
    }
  }
}
