// A board that is only looked at: thumbnails, and the pictures in the guide.

/** @import {Highlight, Marks, Puzzle} from "./types.js" */
import { wholeFrame } from "./camera.js";
import { createCanvas } from "./canvas.js";
import { judgeSheet } from "./rules.js";
import { drawScene } from "./scene.js";
import { sheetOf } from "./spots.js";

/**
 * An SVG that takes the width it is given. With no label it is decoration.
 * @param {Puzzle} puzzle
 * @param {object} [options]
 * @param {Marks} [options.marks] @param {Highlight | null} [options.highlight]
 * @param {boolean} [options.judge] Shows errors and the win, as on a live board. True unless told.
 * @param {string} [options.label] @param {boolean} [options.shadeSides]
 */
export function picture(puzzle, options = {}) {
  const { marks = {}, highlight = null, judge = true, label, shadeSides } = options;
  const { element, paint } = createCanvas();
  const sheet = sheetOf(marks);
  const position = { sheet, beforeTrial: null };
  const scene = {
    puzzle,
    position,
    judgement: judgeSheet(puzzle, sheet),
    judge,
    highlight,
    shadeSides,
  };
  const frame = wholeFrame(puzzle);
  paint(frame, (pen) => drawScene(pen, frame, scene));
  element.setAttribute("role", "img");
  element.setAttribute(label ? "aria-label" : "aria-hidden", label || "true");
  return element;
}
