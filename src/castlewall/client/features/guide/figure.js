// A picture of a small board with words beside it, and shorthand for drawing one.

/** @import {Cell, Clue, Direction, Highlight, Link, Marks, Puzzle} from "../../board/types.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";

/**
 * @typedef {object} Figure
 * @property {string} title
 * @property {string} text
 * @property {string} shows The picture in words.
 * @property {Puzzle} puzzle
 * @property {Marks} [marks]
 * @property {Highlight} [highlight]
 */

/** @type {(width: number, height: number, ...clues: Clue[]) => Puzzle} */
export const board = (width, height, ...clues) => ({ width, height, clues });

/**
 * @type {(colour: Clue["colour"]) => (row: number, column: number, number?: number, direction?:
 *   Direction) => Clue}
 */
const clueOf =
  (colour) =>
  (row, column, number = 0, direction) => ({
    cell: [row, column],
    colour,
    arrow: direction && { direction, number },
  });
export const [white, grey, black] = [clueOf("white"), clueOf("grey"), clueOf("black")];

/** The links of a path, given its ends and turns. @param {Cell[]} turns @returns {Link[]} */
export function through(...turns) {
  return turns.slice(1).flatMap(([r, c], n) => {
    const [r0, c0] = turns[n];
    /** @type {(step: number) => Cell} */
    const at = (step) => [r0 + step * Math.sign(r - r0), c0 + step * Math.sign(c - c0)];
    const length = Math.abs(r - r0) + Math.abs(c - c0);
    return Array.from({ length }, (_, step) => /** @type {Link} */ ([at(step), at(step + 1)]));
  });
}

/** @param {Figure[]} list */
export const figures = (list) => h("div", { class: "figures" }, ...list.map(figure));

/** @param {Figure} figure */
function figure({ title, text, shows, puzzle, marks, highlight }) {
  return h(
    "figure",
    { class: "card" },
    picture(puzzle, { marks, highlight, judge: !highlight, label: shows }),
    h("figcaption", {}, h("h3", {}, title), h("p", {}, text)),
  );
}
