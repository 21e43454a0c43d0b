// Everything that one frame of the board shows.

/** @import {Frame} from "./camera.js" */
/** @import {Pen} from "./canvas.js" */
/** @import {Cell, Clue, Highlight, Position, Puzzle, Judgement, Sheet, Spot} from "./types.js" */

import { svg } from "../platform/dom.js";
import { along } from "./canvas.js";
import { drawBlocked, drawClues, drawStrays } from "./clues.js";
import { drawHighlight, drawInspection } from "./highlight.js";
import { drawSides } from "./sides.js";
import { cellSpot, WALL } from "./spots.js";
import { drawMarks, drawSketch, drawVictory } from "./walls.js";

/**
 * @typedef {object} Scene
 * @property {Puzzle} puzzle
 * @property {Position} position
 * @property {Judgement} judgement
 * @property {boolean} judge
 * @property {Highlight | null} highlight
 * @property {boolean} [drawing] A stroke is still under way, so nothing is won yet.
 * @property {boolean} [dimFinished]
 * @property {boolean} [colourStrands]
 * @property {boolean} [shadeSides]
 * @property {Clue} [inspected]
 * @property {Spot | null} [blocked]
 */

/** @type {(pen: Pen, frame: Frame, scene: Scene) => void} */
export function drawScene(pen, frame, scene) {
  const { puzzle, judgement, judge, highlight, inspected } = scene;
  const { sheet, beforeTrial } = scene.position;
  drawGround(pen, puzzle);
  if (judge && judgement.won && !scene.drawing) {
    drawMarks(pen, new Map([...sheet].filter(([, mark]) => mark === WALL)));
    drawVictory(pen, puzzle, sheet);
  } else {
    // The coach has shading of its own.
    if (scene.shadeSides && !highlight?.region?.length) drawSides(pen, puzzle, sheet);
    const sure = beforeTrial ? drawTrial(pen, sheet, beforeTrial) : sheet;
    drawMarks(pen, sure, scene.colourStrands ? judgement.strands : undefined);
  }
  drawClues(pen, puzzle, judge ? judgement : null, scene.dimFinished ?? false);
  if (judge) drawStrays(pen, sheet, judgement);
  if (scene.blocked) drawBlocked(pen, scene.blocked);
  if (inspected) drawInspection(pen, puzzle, sheet, inspected);
  if (highlight) drawHighlight(pen, puzzle, sheet, highlight);
  if (frame.clipped || frame.rulers) drawRulers(pen, frame);
  if (frame.window) pen.path("alarms", null, outline(frame.window), "window");
}

/**
 * Sketches what the trial has changed, and gives the rest.
 * @type {(pen: Pen, sheet: Sheet, before: Sheet) => Sheet}
 */
function drawTrial(pen, sheet, before) {
  const sure = new Map();
  for (const [spot, mark] of sheet) {
    if (before.get(spot) === mark) sure.set(spot, mark);
    else drawSketch(pen, spot, mark, "trial");
  }
  for (const [spot, mark] of before) {
    if (mark === WALL && !sheet.has(spot)) pen.path("rings", spot, along(spot), "trial");
  }
  return sure;
}

/** @type {(frame: Pick<Frame, "row" | "column" | "rows" | "columns">, grow?: number) => string} */
function outline({ row, column, rows, columns }, grow = 0) {
  const [x, y] = [(column - grow) * 100, (row - grow) * 100];
  const [width, height] = [(columns + 2 * grow) * 100, (rows + 2 * grow) * 100];
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** @type {(pen: Pen, puzzle: Puzzle) => void} */
function drawGround(pen, { width, height }) {
  const all = outline({ row: 0, column: 0, rows: height, columns: width });
  pen.path("ground", null, all, "kerb");
  pen.path("ground", null, all, "earth");
  for (let column = 1; column < width; column++) {
    pen.path("lines", null, `m${column * 100} 0v${height * 100}`);
  }
  for (let row = 0; row < height; row++) {
    if (row) pen.path("lines", null, `m0 ${row * 100}h${width * 100}`);
    pen.path("dots", null, `m50 ${row * 100 + 50}h${width * 100 - 99}`);
  }
}

/**
 * What lies just beyond the frame shows faintly, under its numbers.
 * @type {(pen: Pen, frame: Frame) => void}
 */
function drawRulers(pen, frame) {
  const { row, column, rows, columns, size, margin } = frame;
  if (frame.clipped) pen.path("veil", null, outline(frame, margin + 1) + outline(frame, 0.03));
  const font = Math.round(Math.min(margin * 68, 1300 / size));
  // Between the board and the edge of the picture. Very small cells share a number.
  const [out, every] = [56 + margin * 47, size < 15 ? 5 : 1];
  /** @type {(cell: Cell, count: number, right: number, down: number) => void} */
  function number(cell, count, right, down) {
    if (count % every) return;
    pen.piece("rulers", cellSpot(cell), `${right ? "side" : "top"} size-${font}`, (x, y) => [
      svg("text", { x: x + right, y: y + down + font * 0.36, "font-size": font }, `${count}`),
    ]);
  }
  for (let c = column; c < column + columns; c++) number([row, c], c + 1, 0, -out);
  for (let r = row; r < row + rows; r++) number([r, column], r + 1, -out, 0);
}
