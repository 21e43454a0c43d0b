// Draws the clues, and the alarms on whatever breaks a rule.

/** @import {Pen} from "./canvas.js" */
/** @import {Clue, Puzzle, Judgement, Sheet, Spot} from "./types.js" */

import { svg } from "../platform/dom.js";
import { along, disc } from "./canvas.js";
import { cellSpot, cluesOf, ends, WALL } from "./spots.js";

const TILE =
  "m-30-43h60a13 13 0 0 1 13 13v60a13 13 0 0 1-13 13h-60a13 13 0 0 1-13-13v-60a13 13 0 0 1 13-13z";
/** Each stands beside the number or lies above it, as in print. */
const ARROWS = {
  up: "m25-29l14 24h-9.5v33h-9v-33h-9.5z",
  down: "m25 29l14-24h-9.5v-33h-9v33h-9.5z",
  left: "m-29-23l24 14v-9.5h33v-9h-33v-9.5z",
  right: "m29-23l-24 14v-9.5h-33v-9h33v-9.5z",
};

/** @type {(pen: Pen, puzzle: Puzzle, judgement: Judgement | null, dimFinished: boolean) => void} */
export function drawClues(pen, puzzle, judgement, dimFinished) {
  const broken = new Set();
  for (const { fault, cell } of judgement?.mistakes ?? []) {
    if (!cell || fault === "loose-end") continue;
    if (fault === "branch") pen.path("alarms", cellSpot(cell), disc(38), "branch");
    else broken.add(cellSpot(cell));
  }
  for (const [spot, clue] of cluesOf(puzzle)) {
    if (!pen.shows(spot)) continue;
    const dimmed = dimFinished && !judgement?.won && judgement?.finished.has(spot);
    const state = broken.has(spot) ? "broken" : dimmed ? "finished" : "";
    const says = clue.arrow ? `${clue.arrow.direction}-${clue.arrow.number}` : "";
    pen.path("plinths", spot, TILE);
    pen.piece("clues", spot, `${clue.colour} ${says} ${state}`, (x, y) => [
      svg("path", { class: "tile", d: `M${x} ${y}${TILE}` }),
      ...inscription(clue, x, y),
    ]);
  }
  for (const spot of broken) drawBadge(pen, spot);
}

/** So that no error is told by colour alone. @type {(pen: Pen, cell: Spot) => void} */
function drawBadge(pen, cell) {
  pen.piece("alarms", cell, "badge", (x, y) => [
    svg("circle", { cx: x + 41, cy: y - 41, r: 16 }),
    svg("path", { d: `M${x + 41} ${y - 49}v8m0 8v0` }),
  ]);
}

/** @type {(pen: Pen, sheet: Sheet, judgement: Judgement) => void} */
export function drawStrays(pen, sheet, { strays, strands }) {
  const isStray = new Set(strays);
  for (const [link, mark] of strays.length ? sheet : []) {
    const stray = mark === WALL && isStray.has(strands.get(ends(link)[0]) ?? 0);
    if (stray) pen.path("halos", link, along(link), "stray");
  }
  for (const cell of strays) drawBadge(pen, cell);
}

/** The cell that has just stopped a stroke. @type {(pen: Pen, cell: Spot) => void} */
export function drawBlocked(pen, cell) {
  pen.path("alarms", cell, TILE, "in-the-way");
  drawBadge(pen, cell);
}

/** @type {(clue: Clue, x: number, y: number) => Element[]} */
function inscription({ arrow }, x, y) {
  if (!arrow) return [];
  const digits = `${arrow.number}`;
  const upright = ["up", "down"].includes(arrow.direction);
  const size = (upright ? 66 : 56) - (upright ? 10 : 3) * (digits.length - 1);
  const baseline = y + 0.36 * size;
  const at = upright ? { x: x - 14, y: baseline } : { x, y: baseline + 15 };
  // Longer numbers are set narrow rather than small.
  const textLength = upright ? 52 : Math.min(29 * digits.length, 74);
  const narrow = digits.length > 1 && { textLength, lengthAdjust: "spacingAndGlyphs" };
  return [
    svg("text", { ...at, "font-size": size, ...narrow }, digits),
    svg("path", { class: "arrow", d: `M${x} ${y}${ARROWS[arrow.direction]}` }),
  ];
}
