// Turns the coach's steps into frames to page through, playing out each what-if.

/** @import {Highlight, Marks} from "../../board/types.js" */
/** @import {Frame, Step} from "./types.js" */
import { place } from "../../board/words.js";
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

/** @param {Step[]} steps @returns {Frame[]} */
export const framesOf = (steps) =>
  steps.flatMap((step, n) => playOut(step, {}).map((frame) => ({ ...frame, step: n })));

/** @type {(step: Step, supposed: Marks) => Omit<Frame, "step">[]} */
function playOut(step, supposed) {
  const { conclusion, contradiction, chain, text } = step;
  const title = NAMES[step.rule] ?? "Contradiction";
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
    text: `Suppose that ${factWords(step.supposed)}, and see what follows.`,
    highlight: { ...placesOf(step.supposed), supposed: start },
  };
  const middle = chain.flatMap((inner, n) => playOut(inner, joined([start, ...chain.slice(0, n)])));
  const closing = {
    title,
    text: `That cannot be, so ${factWords(conclusion)}.`,
    highlight: { supposed, conclusion },
  };
  return [
    opening,
    ...middle.map((frame) => ({ ...frame, title: `If so: ${frame.title.replace("If so: ", "")}` })),
    closing,
  ];
}

/** Of a single mark. @param {Marks} marks */
function factWords(marks) {
  const { links, corners } = placesOf(marks);
  if (!links.length) {
    return `the top left corner of ${place(corners[0])} is ${marks.inside?.length ? "inside" : "outside"}`;
  }
  const [near, far] = links[0];
  const link = `the link ${near[0] === far[0] ? "right of" : "below"} ${place(near)}`;
  return `${link} is ${marks.walls?.length ? "wall" : "empty"}`;
}
