// Help that compares the player's board with the one answer.

/** @import {Link, Marks, Mend, Position, Sheet, Solution, Spot, Timeline} from "./types.js" */
import { isInside } from "./rules.js";
import {
  ends,
  INSIDE,
  isCell,
  isLink,
  linkOf,
  linkSpot,
  loopLinks,
  marksOf,
  remembered,
  SIDES,
  sheetOf,
  WALL,
} from "./spots.js";
import { positionOf } from "./timeline.js";

const answerOf = remembered((/** @type {Solution} */ cells) =>
  sheetOf({ walls: loopLinks(cells) }),
);

/** @type {(sheet: Sheet, cell: Spot) => boolean} */
const visits = (sheet, cell) => SIDES.some((side) => sheet.get(cell + side) === WALL);

/** @type {(answer: Sheet) => (entry: [Spot, number]) => boolean} */
const wrongFor =
  (answer) =>
  ([spot, mark]) => {
    if (isCell(spot)) return visits(answer, spot);
    if (isLink(spot)) return answer.has(spot) !== (mark === WALL);
    return isInside(answer, spot) !== (mark === INSIDE);
  };

/** @type {(position: Position, solution: Solution) => Required<Marks>} */
export const wrongMarks = ({ sheet }, solution) =>
  marksOf(new Map([...sheet].filter(wrongFor(answerOf(solution)))));

/**
 * What the ? button does, as an action to dispatch; null when the wall is the answer already.
 * @param {Position} position
 * @param {Solution} solution
 * @param {readonly Link[]} [preferred] Added first, among those that touch the wall equally.
 * @returns {Mend | null}
 */
export function mend({ sheet }, solution, preferred = []) {
  const answer = answerOf(solution);
  const wrong = [...sheet.keys()].find((spot) => sheet.get(spot) === WALL && !answer.has(spot));
  if (wrong) return { type: "mend", link: linkOf(wrong), wall: false, lifts: false };

  const liked = new Set(preferred.map(linkSpot));
  const crossed = (/** @type {Spot} */ link) => [link, ...ends(link)].some((at) => sheet.has(at));
  const worth = (/** @type {Spot} */ link) =>
    4 * +ends(link).some((cell) => visits(sheet, cell)) + 2 * +crossed(link) + +liked.has(link);
  const missing = [...answer.keys()].filter((link) => sheet.get(link) !== WALL);
  if (!missing.length) return null;
  const best = missing.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  return { type: "mend", link: linkOf(best), wall: true, lifts: crossed(best) };
}

/**
 * The `at` of the latest position with no wrong mark, for a `rewind`: the timeline's own if all is
 * well. A slip that was put right since does not count.
 * @type {(timeline: Timeline, solution: Solution) => number}
 */
export function lastRight(timeline, solution) {
  const wrong = wrongFor(answerOf(solution));
  let { at } = timeline;
  while ([...positionOf({ ...timeline, at }).sheet].some(wrong)) at -= 1;
  return at;
}
