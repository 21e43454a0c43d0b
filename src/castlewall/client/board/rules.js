// Just enough of the rules for live errors and the win. castlewall.rules is the reference.

/** @import {Cell, Clue, Mistake, Position, Puzzle, Judgement, Sheet, Spot} from "./types.js" */
import { cluesOf, ends, placeOf, ROW, ray, remembered, SIDES, WALL, xOf } from "./spots.js";
import { isOpen } from "./timeline.js";

/** @type {(puzzle: Puzzle, sheet: Sheet) => Judgement} */
export function judgeSheet(puzzle, sheet) {
  const degrees = degreesOf(sheet);
  const { strands, loop } = traceStrands(sheet, degrees);
  const pieces = [...new Set(strands.values())];
  const clues = cluesOf(puzzle);
  /** @type {Mistake[]} */
  const mistakes = pieces.length ? [] : [{ fault: "no-wall", cell: null }];
  const odd = [...degrees.keys()].filter((cell) => degrees.get(cell) !== 2 || clues.has(cell));
  for (const spot of odd.sort((a, b) => a - b)) {
    const [cell, degree] = [placeOf(spot), degrees.get(spot)];
    if (clues.has(spot)) mistakes.push({ fault: "enters-clue", cell });
    if (degree !== 2) mistakes.push({ fault: degree === 1 ? "loose-end" : "branch", cell });
  }
  if (pieces.length > 1) mistakes.push({ fault: "stray-pieces", cell: null });

  const oneLoop = !mistakes.length;
  const finished = new Set();
  for (const [spot, clue] of clues) {
    if (!clue.arrow) continue;
    const { cell } = clue;
    const has = ray(puzzle, clue).filter((link) => sheet.get(link) === WALL).length;
    const needs = clue.arrow.number;
    if (has > needs) mistakes.push({ fault: "too-much-wall", cell, has, needs });
    else if (has === needs) finished.add(spot);
    else if (oneLoop) mistakes.push({ fault: "too-little-wall", cell, has, needs });
  }
  for (const [spot, { cell, colour }] of oneLoop ? clues : []) {
    if (colour === "grey" || isInside(sheet, spot + ROW + 1) === (colour === "white")) continue;
    mistakes.push({ fault: colour === "white" ? "white-outside" : "black-inside", cell });
    finished.delete(spot);
  }
  const strays = loop ? pieces.filter((piece) => piece !== loop) : [];
  return { won: !mistakes.length, closed: Boolean(loop), mistakes, finished, strands, strays };
}

const judgeOf = remembered((/** @type {Puzzle} */ puzzle) =>
  remembered((/** @type {Position} */ { sheet }) => judgeSheet(puzzle, sheet)),
);

/** Worked out once, however many ask. @type {(puzzle: Puzzle, position: Position) => Judgement} */
export const judge = (puzzle, position) => judgeOf(puzzle)(position);

/**
 * What the player is told of, each with its cell. A wall that is merely unfinished has none.
 * @type {(judgement: Judgement) => (Mistake & {cell: Cell})[]}
 */
export const namedMistakes = ({ mistakes, strays }) =>
  mistakes.flatMap((mistake) => {
    const cell =
      mistake.fault === "stray-pieces" && strays.length ? placeOf(strays[0]) : mistake.cell;
    return cell && mistake.fault !== "loose-end" && mistake.fault !== "enters-clue"
      ? { ...mistake, cell }
      : [];
  });

/** How many links meet in each cell that has wall. @param {Sheet} sheet */
function degreesOf(sheet) {
  /** @type {Map<Spot, number>} */
  const degrees = new Map();
  for (const [link, mark] of sheet) {
    if (mark !== WALL) continue;
    for (const cell of ends(link)) degrees.set(cell, (degrees.get(cell) ?? 0) + 1);
  }
  return degrees;
}

/**
 * A piece goes by its oldest cell. `loop` is the longest closed one, or 0.
 * @param {Sheet} sheet
 * @param {Map<Spot, number>} degrees
 */
function traceStrands(sheet, degrees) {
  /** @type {Map<Spot, Spot>} */
  const strands = new Map();
  let [loop, longest] = [0, 0];
  for (const start of degrees.keys()) {
    if (strands.has(start)) continue;
    const piece = new Set([start]);
    let closed = true;
    for (const cell of piece) {
      strands.set(cell, start);
      closed &&= degrees.get(cell) === 2;
      for (const side of SIDES) if (sheet.get(cell + side) === WALL) piece.add(cell + 2 * side);
    }
    if (closed && piece.size > longest) [loop, longest] = [start, piece.size];
  }
  return { strands, loop };
}

/**
 * Walks to the left edge: each crossing changes sides.
 * @type {(loop: Sheet, corner: Spot) => boolean}
 */
export function isInside(loop, corner) {
  let inside = false;
  for (let back = 1; back < xOf(corner); back += 2) {
    if (loop.get(corner - back) === WALL) inside = !inside;
  }
  return inside;
}

/**
 * The links on a clue's ray, and those that could still be drawn without lifting anything.
 * @type {(puzzle: Puzzle, sheet: Sheet, clue: Clue) => {drawn: Spot[], free: Spot[]}}
 */
export function inspect(puzzle, sheet, clue) {
  const links = ray(puzzle, clue);
  const hasRoom = (/** @type {Spot} */ cell) =>
    isOpen(puzzle, sheet, cell) &&
    SIDES.filter((side) => sheet.get(cell + side) === WALL).length < 2;
  return {
    drawn: links.filter((link) => sheet.get(link) === WALL),
    free: links.filter((link) => !sheet.has(link) && ends(link).every(hasRoom)),
  };
}
