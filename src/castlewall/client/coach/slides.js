// Turns the coach's steps into slides to page through, playing out each what-if and each case.

/** @import {Highlight, Marks} from "../board/types.js" */
/** @import {Slide, Step} from "./types.js" */
import { marksOf, sheetOf, WALL } from "../board/spots.js";
import { t } from "../platform/words.js";
import { NAMES } from "./techniques.js";

/** All of their marks together. @param {Marks[]} all @returns {Marks} */
export const joined = (all) => ({
  walls: all.flatMap(({ walls = [] }) => walls),
  gaps: all.flatMap(({ gaps = [] }) => gaps),
  inside: all.flatMap(({ inside = [] }) => inside),
  outside: all.flatMap(({ outside = [] }) => outside),
});

/** @param {Marks} marks */
export const placesOf = ({ walls = [], gaps = [], crosses = [], inside = [], outside = [] }) => ({
  cells: crosses,
  links: [...walls, ...gaps],
  corners: [...inside, ...outside],
});

/**
 * What a step sets out from, with nothing of what it finds.
 * @param {Step} step @returns {Highlight}
 */
export function premisesOf({ cells, rays, region, figure: { marks, crossed, counted } }) {
  // Rays that cover the board would light nothing in particular.
  if (counted.length) return { cells: [...cells, ...rays], counted };
  return { used: marks, cells, rays, crossed, region: crossed.length ? [] : region };
}

/** @param {Step[]} steps @returns {Slide[]} */
export const slidesOf = (steps) =>
  steps.flatMap((step, n) =>
    playOut(step, nameOf(step), {}, {}).map((slide) => ({ ...slide, step: n })),
  );

/** @param {Step} step */
const nameOf = ({ rule }) => NAMES[rule] ?? t("Contradiction");

/**
 * Within a what-if, `supposed` is what it set out from, and `followed` what has come of that.
 * @type {(step: Step, title: string, supposed: Marks, followed: Marks) => Omit<Slide, "step">[]}
 */
function playOut(step, title, supposed, followed) {
  const { rule, conclusion, contradiction, chain, figure } = step;
  const used = sheetOf(figure.marks);
  const inUse = [...sheetOf(followed)].filter(([spot, mark]) => mark === WALL || used.has(spot));
  const sketched = joined([supposed, marksOf(new Map(inUse))]);
  /** @type {Highlight} */
  const premises = chain.length ? {} : premisesOf(step);
  const pages = figure.pages.map((page) => ({
    title,
    rule,
    text: page.text,
    sum: page.sum || figure.sum,
    highlight: {
      ...premises,
      cells: [...(premises.cells ?? []), ...page.cells],
      labels: page.labels.length ? page.labels : figure.labels,
      supposed: joined([sketched, page.supposed]),
      tried: page.supposed,
    },
  }));
  const start = joined([supposed, step.supposed ?? {}]);
  const middle = chain.flatMap((each, n) => {
    const values = { number: n + 1, total: chain.length, technique: nameOf(each) };
    const heading = t("If so, {number} of {total}: {technique}", values);
    return playOut(each, heading, start, joined([followed, ...chain.slice(0, n)]));
  });
  const highlight = {
    ...premises,
    labels: figure.labels,
    supposed: sketched,
    // Only what is true of the answer may be green.
    [sheetOf(supposed).size ? "would" : "conclusion"]: conclusion,
    contradiction: contradiction ?? {},
  };
  const last = { title, rule, text: figure.ending || step.text, sum: figure.sum, highlight };
  return [...pages, ...middle, last];
}
