// The cells as a screen reader meets them: a grid over the picture, which also wears the cursor.
// Only those in the frame exist, so the largest board costs no more than a small one.

/** @import {Frame} from "./camera.js" */
/** @import {Puzzle, Sheet, Spot} from "./types.js" */

import { h } from "../platform/dom.js";
import { cellSpot, ROW, SIDES } from "./spots.js";
import { cellWords, changedSpots } from "./words.js";

/** The cells whose words mention a spot are among these. */
const AROUND = [0, ...SIDES, ROW + 1];
let boards = 0;

export function createCells() {
  const element = h("div", { class: "cells", role: "grid", tabindex: 0 });
  const name = `board-${++boards}`;
  /** @type {Map<Spot, HTMLElement>} */
  const cells = new Map();
  /** @type {{puzzle?: Puzzle, sheet: Sheet, view?: string}} */
  let shown = { sheet: new Map() };

  /** @type {(puzzle: Puzzle, frame: Frame) => void} */
  function build({ width, height }, { row, column, rows, columns }) {
    cells.clear();
    element.replaceChildren();
    Object.assign(element, { ariaRowCount: height, ariaColCount: width });
    for (let r = row; r < row + rows; r++) {
      const line = h("div", { role: "row", "aria-rowindex": `${r + 1}` });
      for (let c = column; c < column + columns; c++) {
        const cell = h("div", {
          role: "gridcell",
          id: `${name}-${r}-${c}`,
          "aria-colindex": `${c + 1}`,
        });
        cells.set(cellSpot([r, c]), line.appendChild(cell));
      }
      element.append(line);
    }
  }

  /** @type {(attribute: string, spot: Spot | null) => void} */
  function flag(attribute, spot) {
    const [was, now] = [element.querySelector(`[${attribute}]`), cells.get(spot ?? 0) ?? null];
    if (was === now) return;
    was?.removeAttribute(attribute);
    now?.setAttribute(attribute, "true");
  }

  /**
   * @type {(puzzle: Puzzle, sheet: Sheet, frame: Frame, state: {cursor: Spot, selected: Spot |
   *   null}) => void}
   */
  function update(puzzle, sheet, frame, { cursor, selected }) {
    const view = [
      puzzle.width,
      puzzle.height,
      frame.row,
      frame.column,
      frame.rows,
      frame.columns,
    ].join();
    if (view !== shown.view) build(puzzle, frame);
    const stale =
      view === shown.view && puzzle === shown.puzzle
        ? changedSpots(shown.sheet, sheet).flatMap((spot) => AROUND.map((step) => spot + step))
        : cells.keys();
    for (const spot of stale)
      cells.get(spot)?.setAttribute("aria-label", cellWords(puzzle, sheet, spot));
    shown = { puzzle, sheet, view };
    flag("data-cursor", cursor);
    flag("aria-selected", selected);
    const active = cells.get(cursor);
    if (active) element.setAttribute("aria-activedescendant", active.id);
    else element.removeAttribute("aria-activedescendant");
  }
  return { element, update };
}
