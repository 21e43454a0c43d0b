// Tells board.css what it lays the board out by.

/** @import {Frame} from "./camera.js" */
/** @import {Clue, Options} from "./types.js" */

/** @type {(element: HTMLElement, values: Record<string, string | number>) => void} */
function setLengths({ style }, values) {
  for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, `${value}`);
}

/** @type {(root: HTMLElement, options: Options, frame: Frame) => void} */
export function layOut(root, { puzzle, tool, editor, readOnly }, frame) {
  const { rows, columns, size, margin } = frame;
  const shape = `${puzzle.width} / ${puzzle.height}`;
  setLengths(root, { cell: `${size}px`, rows, columns, margin, shape });
  const states = {
    editing: editor,
    "on-corners": tool === "corner",
    "read-only": readOnly,
    clipped: frame.clipped,
    overview: frame.window,
  };
  for (const [name, on] of Object.entries(states)) root.classList.toggle(name, Boolean(on));
}

/**
 * It keeps off the ray, and on the board.
 * @type {(caption: HTMLElement, frame: Frame, clue: Clue) => void}
 */
export function placeCaption(caption, { row, column, rows, columns }, { cell, arrow }) {
  const [down, across] = [cell[0] - row, (cell[1] - column) / Math.max(columns - 1, 1)];
  const below = down === 0 || (arrow?.direction === "up" && down < rows - 1);
  caption.hidden = down < 0 || down >= rows || across < 0 || across > 1;
  setLengths(caption, { across, down, below: +below });
}
