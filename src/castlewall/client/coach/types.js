// What the engine's coach hands over: docs/coach.md. Only the type checker loads this file.

/** @import {Cell, Corner, Highlight, Label, Link, Marks, Places} from "../board/types.js" */

/**
 * As marks, it is all that it settles.
 * @typedef {Marks & {
 *   rule: string,
 *   tier: string,
 *   text: string,
 *   conclusion: Marks,
 *   premises: Marks,
 *   cells: Cell[],
 *   rays: Cell[],
 *   region: Corner[],
 *   supposed: Marks | null,
 *   chain: Step[],
 *   contradiction: Places | null,
 *   figure: Figure,
 * }} Step
 */

/**
 * @typedef {object} Figure
 * @property {Marks} marks
 * @property {Label[]} labels
 * @property {string} sum
 * @property {Link[]} crossed
 * @property {Cell[]} counted
 * @property {{text: string, supposed: Marks, labels: Label[], sum: string, cells: Cell[]}[]} pages
 * @property {string} ending
 */

/**
 * @typedef {{steps: Step[], summary: string, difficulty: number | null, techniques: string[]}}
 *   Explanation
 */

/**
 * @typedef {object} Nudge
 * @property {"step" | "mistake" | "finished" | "stuck"} kind
 * @property {string} where
 * @property {Cell[]} area
 * @property {string} what
 * @property {string | null} rule
 * @property {Step[]} steps
 * @property {Marks} target
 */

/**
 * One thing to read and look at. A what-if is several.
 * @typedef {object} Slide
 * @property {number} step Which one it belongs to, from 0.
 * @property {string} title
 * @property {string} text
 * @property {string} [sum]
 * @property {string} [rule] Whose lesson it links to.
 * @property {Highlight} highlight
 */

export {};
