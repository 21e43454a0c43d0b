// Turns the coach's steps into slides to page through, playing out each what-if.

/** @import {Highlight, Marks} from "../../board/types.js" */
/** @import {Slide, Step} from "./types.js" */
import { place } from "../../board/words.js";
import { t } from "../../platform/words.js";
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

/** @param {Step} step @returns {Highlight} */
export const premisesOf = ({ premises, cells, rays, region }) => ({
  ...placesOf(premises),
  cells,
  rays,
  region,
});

/** @param {Step[]} steps @returns {Slide[]} */
export const slidesOf = (steps) =>
  steps.flatMap((step, n) => playOut(step, {}, false).map((slide) => ({ ...slide, step: n })));

/** @type {(step: Step, supposed: Marks, inner: boolean) => Omit<Slide, "step">[]} */
function playOut(step, supposed, inner) {
  const { conclusion, contradiction, chain, text } = step;
  const technique = NAMES[step.rule] ?? t("Contradiction");
  const title = inner ? t("If so: {technique}", { technique }) : technique;
  if (!step.supposed) {
    const highlight = {
      ...premisesOf(step),
      supposed,
      conclusion,
      contradiction: contradiction ?? {},
    };
    return [{ title, text, highlight }];
  }
  const start = joined([supposed, step.supposed]);
  const opening = {
    title,
    text: supposing(step.supposed),
    highlight: { ...placesOf(step.supposed), supposed: start },
  };
  const middle = chain.flatMap((each, n) =>
    playOut(each, joined([start, ...chain.slice(0, n)]), true),
  );
  const closing = { title, text: concluding(conclusion), highlight: { supposed, conclusion } };
  return [opening, ...middle, closing];
}

/** Which of six things a single mark says, and of which cell. @param {Marks} marks */
function factOf(marks) {
  const { links, corners } = placesOf(marks);
  if (!links.length)
    return { kind: marks.inside?.length ? "inside" : "outside", place: place(corners[0]) };
  const [near, far] = links[0];
  const [wall, gap] = near[0] === far[0] ? ["wallRight", "gapRight"] : ["wallBelow", "gapBelow"];
  return { kind: marks.walls?.length ? wall : gap, place: place(near) };
}

/** @param {Marks} marks */
function supposing(marks) {
  const fact = factOf(marks);
  /** @type {Record<string, string>} */
  const sentences = {
    inside: t("Suppose that the top left corner of {place} is inside, and see what follows.", fact),
    outside: t(
      "Suppose that the top left corner of {place} is outside, and see what follows.",
      fact,
    ),
    wallRight: t("Suppose that the link right of {place} is wall, and see what follows.", fact),
    gapRight: t("Suppose that the link right of {place} is empty, and see what follows.", fact),
    wallBelow: t("Suppose that the link below {place} is wall, and see what follows.", fact),
    gapBelow: t("Suppose that the link below {place} is empty, and see what follows.", fact),
  };
  return sentences[fact.kind];
}

/** @param {Marks} marks */
function concluding(marks) {
  const fact = factOf(marks);
  /** @type {Record<string, string>} */
  const sentences = {
    inside: t("That cannot be, so the top left corner of {place} is inside.", fact),
    outside: t("That cannot be, so the top left corner of {place} is outside.", fact),
    wallRight: t("That cannot be, so the link right of {place} is wall.", fact),
    gapRight: t("That cannot be, so the link right of {place} is empty.", fact),
    wallBelow: t("That cannot be, so the link below {place} is wall.", fact),
    gapBelow: t("That cannot be, so the link below {place} is empty.", fact),
  };
  return sentences[fact.kind];
}
