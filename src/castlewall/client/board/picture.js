// A board that is only looked at: thumbnails, and the pictures in the guide.

/** @import {Highlight, Marks, Puzzle} from "./types.js" */
import { wholeFrame } from "./camera.js";
import { createCanvas } from "./canvas.js";
import { review } from "./rules.js";
import { drawScene } from "./scene.js";
import { sheetOf } from "./spots.js";

/**
 * An SVG that takes the width it is given. With no label it is decoration.
 * @param {Puzzle} puzzle
 * @param {{marks?: Marks, highlight?: Highlight | null, judge?: boolean, label?: string}} [options]
 *   `judge` shows errors and the win, as on a live board. True unless told.
 */
export function picture(puzzle, { marks = {}, highlight = null, judge = true, label } = {}) {
  const { element, paint } = createCanvas();
  const sheet = sheetOf(marks);
  const position = { sheet, beforeTrial: null };
  const scene = { puzzle, position, review: review(puzzle, sheet), judge, highlight };
  const frame = wholeFrame(puzzle);
  paint(frame, (pen) => drawScene(pen, frame, scene));
  element.setAttribute("role", "img");
  element.setAttribute(label ? "aria-label" : "aria-hidden", label || "true");
  return element;
}
