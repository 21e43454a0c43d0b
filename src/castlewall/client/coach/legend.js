// The key to the coach's marks: those that are on the board just now.

/** @import {Cell, Highlight, Link} from "../board/types.js" */
import { createCanvas } from "../board/canvas.js";
import { drawHighlight } from "../board/highlight.js";
import { h } from "../platform/dom.js";
import { t, tc } from "../platform/words.js";
import { joined } from "./slides.js";

/** @type {Cell[]} */
const AT = [[1, 1]];
/** @type {Link[]} */
const LINK = [
  [
    [1, 0],
    [1, 1],
  ],
];
/** The top left of the sample, in cells, that puts each kind of spot in its middle. */
const [CELL, CORNER, ON_LINK] = [
  [1, 1],
  [0.5, 0.5],
  [1, 0.5],
];

/** The forms that an amount takes. @type {[RegExp, string][]} */
const AMOUNTS = [
  [/^\d+$/, t("amount of wall")],
  [/≤/, t("the most wall that fits")],
  [/≥/, t("the least wall it takes")],
  [/[/–]/, t("amounts that it can hold")],
];

/** @param {object} [lists] */
const any = (lists = {}) => Object.values(lists).some((list) => list?.length);

/** @type {(highlight: Highlight) => [unknown, string, number[], Highlight][]} */
function entries(highlight) {
  const { used = {}, supposed = {}, conclusion = {}, contradiction, cells, rays } = highlight;
  const { would = {}, region, crossed, counted } = highlight;
  const { gaps, inside, outside } = joined([used, supposed, conclusion, would]);
  return [
    [any([cells, rays, used.walls]), t("lit: look here"), CELL, { cells: AT }],
    [any(conclusion), t("marked: this follows"), ON_LINK, { conclusion: { walls: LINK } }],
    [any(would), t("marked: this would follow"), ON_LINK, { would: { walls: LINK } }],
    [any(supposed), t("supposed"), ON_LINK, { supposed: { walls: LINK } }],
    [any(contradiction), t("clash"), CELL, { contradiction: { cells: AT } }],
    [crossed?.length, t("the dashed line"), ON_LINK, { crossed: LINK }],
    [counted?.length, t("cell counted"), CELL, { counted: AT }],
    [region?.length, t("shaded corners"), CORNER, { region: AT }],
    [inside?.length, tc("a corner", "inside"), CORNER, { used: { inside: AT } }],
    [outside?.length, tc("a corner", "outside"), CORNER, { used: { outside: AT } }],
    [gaps?.length, t("empty link"), ON_LINK, { used: { gaps: LINK } }],
  ];
}

/** @param {number[]} origin @param {Highlight} sample */
function swatch([row, column], sample) {
  const { element, paint } = createCanvas();
  const frame = { row, column, rows: 1, columns: 1, size: 0, margin: -0.1, clipped: false };
  paint(frame, (pen) => drawHighlight(pen, { width: 2, height: 2, clues: [] }, new Map(), sample));
  element.ariaHidden = "true";
  return element;
}

/**
 * Each sample is from the board, as any other number would be read as a claim.
 * @param {Highlight} highlight
 */
const amounts = ({ labels = [] }) =>
  AMOUNTS.flatMap(([form, words]) => {
    const label = labels.find(({ text }) => form.test(text));
    return label ? h("li", {}, h("span", { class: "amount" }, label.text), words) : [];
  });

/** @param {Highlight} highlight */
export function legend(highlight) {
  const items = entries(highlight)
    .filter(([shown]) => shown)
    .map(([, words, origin, sample]) => h("li", {}, swatch(origin, sample), words))
    .concat(amounts(highlight));
  return items.length > 0 && h("ul", { class: "legend", "aria-label": t("Key") }, ...items);
}
