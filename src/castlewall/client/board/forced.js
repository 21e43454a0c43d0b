// Follows a loose end that has only one way on. It looks at the marks alone, never at the answer.

/** @import {Puzzle, Sheet, Spot} from "./types.js" */
import { cluesOf, ends, isCell, isLink, onBoard, SIDES, WALL } from "./spots.js";

/**
 * The links that follow from the loose ends beside these spots, which have just been marked.
 * @type {(puzzle: Puzzle, marked: Sheet, spots: Spot[]) => Spot[]}
 */
export function forcedLinks(puzzle, marked, spots) {
  const [sheet, clues] = [new Map(marked), cluesOf(puzzle)];
  const degree = (/** @type {Spot} */ cell) =>
    SIDES.filter((side) => sheet.get(cell + side) === WALL).length;
  const takesWall = (/** @type {Spot} */ cell) =>
    onBoard(puzzle, cell) && !clues.has(cell) && !sheet.has(cell) && degree(cell) < 2;
  const around = (/** @type {Spot} */ cell) => [cell, ...SIDES.map((side) => cell + 2 * side)];
  const cells = spots.flatMap((spot) => (isLink(spot) ? ends(spot) : isCell(spot) ? [spot] : []));
  const [waiting, forced] = [cells.flatMap(around), /** @type {Spot[]} */ ([])];
  for (const cell of waiting) {
    const ways = SIDES.filter((side) => !sheet.has(cell + side) && takesWall(cell + 2 * side));
    if (degree(cell) !== 1 || ways.length !== 1) continue;
    const link = cell + ways[0];
    sheet.set(link, WALL);
    forced.push(link);
    waiting.push(...ends(link).flatMap(around));
  }
  return forced;
}
