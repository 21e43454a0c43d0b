// Draws what the player builds: wall, towers, pencil marks, and the courtyard of a finished castle.

/** @import {Pen} from "./canvas.js" */
/** @import {Puzzle, Sheet, Spot} from "./types.js" */
import { along, disc, square, svg } from "./canvas.js";
import { CROSS, cornerSpot, ends, INSIDE, isCell, ROW, SIDES, WALL, yOf } from "./spots.js";

const JOINTS = [
  "m0-50v100m0-87.5h12m-12 25h-12m12 25h12m-12 25h-12",
  "m-50 0h100m-87.5 0v12m25-12v-12m25 12v12m25-12v-12",
];
const STRAND_COLOURS = 7;
const MOST_PENNANTS = 14;

const saltire = (/** @type {number} */ r) =>
  `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** @type {(sheet: Sheet, cell: Spot) => number[]} */
const wallSides = (sheet, cell) => SIDES.filter((side) => sheet.get(cell + side) === WALL);
const runsStraight = (/** @type {number[]} */ sides) =>
  sides.length === 2 && sides[0] === -sides[1];

/** @type {(pen: Pen, sheet: Sheet, strands?: ReadonlyMap<Spot, number>) => void} */
export function drawMarks(pen, sheet, strands) {
  const look = (/** @type {Spot} */ cell) =>
    strands ? `strand-${(strands.get(cell) ?? 0) % STRAND_COLOURS}` : "";
  const cells = new Set();
  for (const [spot, mark] of sheet) {
    if (mark !== WALL) {
      drawNote(pen, spot, mark);
      continue;
    }
    const [a, b] = ends(spot);
    pen.path("wall", spot, along(spot), look(a));
    pen.path("joints", spot, JOINTS[yOf(spot) & 1]);
    cells.add(a).add(b);
  }
  for (const cell of cells) {
    const sides = wallSides(sheet, cell);
    if (sides.length === 1) pen.path("tower", cell, square(11), `end ${look(cell)}`);
    else if (!runsStraight(sides)) pen.path("tower", cell, disc(19), look(cell));
  }
}

/** A mark that is only tried, supposed or proposed. @type {(pen: Pen, spot: Spot, mark: number, look: string) => void} */
export function drawSketch(pen, spot, mark, look) {
  if (mark === WALL) return pen.path("sketch", spot, along(spot), look);
  drawNote(pen, spot, mark, look);
  pen.path("rings", spot, disc(isCell(spot) ? 33 : 23), look);
}

/** @type {(pen: Pen, spot: Spot, mark: number, look?: string) => void} */
function drawNote(pen, spot, mark, look = "") {
  if (mark === CROSS) pen.path("notes", spot, saltire(isCell(spot) ? 16 : 10), `cross ${look}`);
  else if (mark === INSIDE) pen.path("notes", spot, disc(13), `inside ${look}`);
  else pen.path("notes", spot, "m0-15l15 15-15 15-15-15z", `outside ${look}`);
}

/** @type {(pen: Pen, puzzle: Puzzle, loop: Sheet) => void} */
export function drawVictory(pen, { width, height }, loop) {
  const towers = [];
  for (let row = 0; row < height; row++) {
    let inside = false;
    for (let column = 0; column < width; column++) {
      const corner = cornerSpot([row, column]);
      if (loop.get(corner - 1) === WALL) inside = !inside;
      // One path for all, or the seams between patches would show.
      if (inside) pen.path("courtyard", null, `m${column * 100} ${row * 100}${square(50)}`);
      if (inside) pen.path("grass", corner, "m-7 6l-4-9m11 9v-13m7 13l4-9");
      const sides = wallSides(loop, corner + ROW + 1);
      if (sides.length && !runsStraight(sides)) towers.push(corner + ROW + 1);
    }
  }
  const every = Math.min(Math.ceil(towers.length / MOST_PENNANTS), 5);
  for (const [i, tower] of towers.filter((_, i) => i % every === 0).entries()) {
    pen.piece("pennants", tower, `wave-${i % 3}`, () => [
      svg("path", { class: "pole", d: "M0 0v-56" }),
      svg("path", { class: "flag", d: "M2-56q13-2 23 5t23 7q-12 9-23 9t-23 7z" }),
    ]);
  }
}
