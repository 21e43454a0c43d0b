// What the server's coach hands over: docs/coach.md. Only the type checker loads this file.

/** @import {Cell, Corner, Highlight, Marks, Places} from "../../board/types.js" */

/**
 * As marks, it is all that it settles.
 * @typedef {Marks & {
 *   rule: string,
 *   text: string,
 *   conclusion: Marks,
 *   premises: Marks,
 *   cells: Cell[],
 *   rays: Cell[],
 *   region: Corner[],
 *   supposed: Marks | null,
 *   chain: Step[],
 *   contradiction: Places | null,
 * }} Step
 */

/**
 * @typedef {object} Nudge
 * @property {"step" | "mistake" | "finished" | "stuck"} kind
 * @property {string} where
 * @property {Cell[]} area
 * @property {string} what
 * @property {Step[]} steps
 * @property {Marks} target
 */

/**
 * One thing to read and look at. A what-if is several.
 * @typedef {object} Slide
 * @property {number} step Which one it belongs to, from 0.
 * @property {string} title
 * @property {string} text
 * @property {Highlight} highlight
 */

export {};
