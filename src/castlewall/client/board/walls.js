// Draws what the player builds: wall, towers, pencil marks, and the courtyard of a finished castle.

/** @import {Pen} from "./canvas.js" */
/** @import {Puzzle, Sheet, Spot} from "./types.js" */

import { svg } from "../platform/dom.js";
import { along, disc, square } from "./canvas.js";
import { CROSS, cornerSpot, ends, INSIDE, isCell, ROW, SIDES, WALL, yOf } from "./spots.js";

/** Where the stones of a link's two courses end. Links vary, as a mason's work does. */
const BONDS = [
  [
    [0, 36, 64, 100],
    [17, 50, 84, 117],
  ],
  [
    [0, 44, 100],
    [17, 66, 117],
  ],
  [
    [0, 30, 70, 100],
    [17, 54, 82, 117],
  ],
  [
    [0, 58, 100],
    [17, 40, 80, 117],
  ],
  [
    [0, 38, 72, 100],
    [17, 56, 117],
  ],
];
const STRAND_COLOURS = 7;
const [POST, TOWER] = [square(13), disc(19)];
const MOST_PENNANTS = 9;

const TUFT = "m-7 6l-4-9m11 9v-13m7 13l4-9";

/** Looks like chance, but is the same on every frame. */
const scatter = (/** @type {Spot} */ spot) => (spot * spot) % 97;
const saltire = (/** @type {number} */ r) =>
  `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** @type {(sheet: Sheet, cell: Spot) => number[]} */
const wallSides = (sheet, cell) => SIDES.filter((side) => sheet.get(cell + side) === WALL);
const runsStraight = (/** @type {number[]} */ sides) =>
  sides.length === 2 && sides[0] === -sides[1];

/**
 * The joints, and one pale and one dark stone, of a link.
 * @type {(bond: number, flat: boolean) => string[]}
 */
function stonework(bond, flat) {
  const by = (/** @type {number} */ on, /** @type {number} */ off) =>
    flat ? `${on} ${off}` : `${off} ${on}`;
  const stones = BONDS[bond].flatMap((cuts, course) =>
    cuts.slice(1).map((end, i) => {
      const [length, start] = [end - cuts[i], cuts[i] - 50];
      const outline = `l${by(length, 0)} ${by(0, 15)} ${by(-length, 0)}z`;
      return `m${by(start, 15 * course - 15)}${outline}m${by(-start, 15 - 15 * course)}`;
    }),
  );
  return [stones.join(""), stones[bond % 3], stones[stones.length - 1 - (bond % 2)]];
}
const STONEWORK = [false, true].map((flat) => BONDS.map((_, bond) => stonework(bond, flat)));

/**
 * A strand's colour comes from its oldest cell, so it stays as others come and go, unless an older
 * strand has it while some other is still free.
 * @param {ReadonlyMap<Spot, Spot>} strands
 */
function coloursOf(strands) {
  const [colours, taken] = [new Map(), new Set()];
  for (const strand of new Set(strands.values())) {
    let colour = strand % STRAND_COLOURS;
    while (taken.has(colour)) colour = (colour + 1) % STRAND_COLOURS;
    if (taken.add(colour).size === STRAND_COLOURS) taken.clear();
    colours.set(strand, `strand-${colour}`);
  }
  return colours;
}

/** @type {(pen: Pen, sheet: Sheet, strands?: ReadonlyMap<Spot, Spot>) => void} */
export function drawMarks(pen, sheet, strands = new Map()) {
  const colours = coloursOf(strands);
  const look = (/** @type {Spot} */ cell) => colours.get(strands.get(cell)) ?? "";
  const cells = new Set();
  for (const [spot, mark] of sheet) {
    if (!pen.shows(spot)) continue;
    if (mark !== WALL) {
      drawNote(pen, spot, mark);
      continue;
    }
    const [a, b] = ends(spot);
    const [joints, pale, dark] = STONEWORK[yOf(spot) & 1][scatter(spot) % BONDS.length];
    pen.path("wall", spot, along(spot), look(a));
    pen.path("stones", spot, pale, "pale");
    pen.path("stones", spot, dark, "dark");
    pen.path("stones", spot, joints, "joints");
    cells.add(a).add(b);
  }
  for (const cell of cells) {
    const sides = wallSides(sheet, cell);
    if (sides.length === 1) pen.path("tower", cell, POST, `end ${look(cell)}`);
    else if (!runsStraight(sides)) pen.path("tower", cell, TOWER, look(cell));
  }
}

/**
 * A mark that is only tried, supposed or proposed.
 * @type {(pen: Pen, spot: Spot, mark: number, look: string) => void}
 */
export function drawSketch(pen, spot, mark, look) {
  if (mark === WALL) return pen.path("sketch", spot, along(spot), look);
  drawNote(pen, spot, mark, look);
  pen.path("rings", spot, disc(isCell(spot) ? 33 : 23), look);
}

/** @type {(pen: Pen, spot: Spot, mark: number, look?: string) => void} */
export function drawNote(pen, spot, mark, look = "") {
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
      if (inside && scatter(corner) % 3 === 0) pen.path("grass", corner, TUFT);
      const sides = wallSides(loop, corner + ROW + 1);
      if (sides.length && !runsStraight(sides)) towers.push(corner + ROW + 1);
    }
  }
  const every = Math.min(Math.ceil(towers.length / MOST_PENNANTS), 5);
  for (const [i, tower] of towers.filter((_, i) => i % every === 0).entries()) {
    pen.piece("pennants", tower, `wave-${i % 3}`, (x, y) => [
      svg("path", { class: "pole", d: `M${x} ${y - 6}v-50` }),
      svg("path", { class: "flag", d: `M${x + 2} ${y - 56}q13-2 23 5t23 7q-12 9-23 9t-23 7z` }),
    ]);
  }
}
