// What the moves of a solve tell: how the wall grew, where it stalled, and where it went wrong.

/** @import {Link, Sheet, Spot, TimelineStep} from "../../board/types.js" */
/** @import {Review} from "./reviews.js" */

import { linkOf, linkSpot, spotOf, WALL } from "../../board/spots.js";
import { positionOf, positionsOf } from "../../board/timeline.js";
import { timelineOf } from "./moves.js";

/**
 * After some number of steps. What is only on trial is never wrong.
 * @typedef {{seconds: number, right: number, wrong: number}} Point
 *
 * A stretch in which no new link of the answer was found, and none was tried in a trial.
 * @typedef {object} Wait
 * @property {number} from In steps, like `to` and `at`.
 * @property {number} to
 * @property {number} at The position that stood longest.
 * @property {number} seconds
 * @property {Link[]} links Those of the answer that ended it.
 *
 * @typedef {object} Slip The first wrong link.
 * @property {number} at The first position that has it.
 * @property {number} until The first one after that with no wrong link, or -1.
 * @property {Link} link
 *
 * @typedef {ReturnType<typeof paceOf>} Pace
 */

/** A wait is a stall if it is long for this solve, or simply long. */
const [SHORTEST_STALL, TIMES_USUAL, ALWAYS_A_STALL] = [10, 2.5, 30];
const MOST_STALLS = 5;

/** @param {number[]} numbers */
export function median(numbers) {
  const sorted = new Float64Array(numbers).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {Sheet} sheet */
const wallOf = (sheet) => [...sheet.keys()].filter((spot) => sheet.get(spot) === WALL);

/**
 * Makes the wall that of the sheet, looking only where the step can have changed it.
 * @param {Set<Spot>} wall @param {Sheet} sheet @param {TimelineStep} step
 */
function keepUp(wall, sheet, step) {
  const spots = typeof step === "string" ? [...wall, ...sheet.keys()] : step.map(spotOf);
  /** @type {Spot[][]} */
  const [added, removed] = [[], []];
  for (const spot of spots) {
    const isWall = sheet.get(spot) === WALL;
    if (isWall && !wall.has(spot)) added.push(spot);
    if (isWall) wall.add(spot);
    else if (wall.delete(spot)) removed.push(spot);
  }
  return { added, removed };
}

/** @param {Review} solve */
export function paceOf({ moves, seconds, unique, answer: lacking }) {
  const { steps, tenths } = moves;
  const answer = new Set(lacking?.map(linkSpot) ?? wallOf(positionOf(timelineOf(moves)).sheet));
  const isRight = (/** @type {Spot} */ link) => answer.has(link);
  /** @type {Point[]} */
  const points = [{ seconds: 0, right: 0, wrong: 0 }];
  /** @type {Wait[]} */
  const waits = [];
  /** @type {Omit<Slip, "until"> | undefined} */
  let slip;
  /** @type {Set<Spot>} */
  const found = new Set();
  /** @type {Set<Spot>} */
  const wall = new Set();
  let [right, wrong] = [0, 0];

  for (const { sheet, beforeTrial } of positionsOf(steps)) {
    const at = points.length;
    const [step, isLast] = [steps[at - 1], at === steps.length];
    const { added, removed } = keepUp(wall, sheet, step);
    right += added.filter(isRight).length - removed.filter(isRight).length;
    const drawn = beforeTrial ? added : added.filter(isRight);
    const news = drawn.filter((link) => beforeTrial || !found.has(link));
    if (!beforeTrial || step === "try" || (isLast && !lacking)) {
      wrong = unique ? wall.size - right : 0;
      if (wrong) slip ??= { at, link: linkOf(wallOf(sheet).filter((link) => !isRight(link))[0]) };
      for (const link of typeof step === "string" ? wall : added) found.add(link);
    }
    const time = tenths ? tenths[at - 1] / 10 : (Math.max(seconds, 1) * at) / steps.length;
    points.push({ seconds: time, right, wrong });
    if (!tenths || !(news.length || (isLast && lacking))) continue;
    waits.push(waitOver(points, waits.at(-1)?.to ?? 0, news.filter(isRight)));
  }
  const until = points.findIndex(({ wrong }, at) => at > (slip?.at ?? 0) && !wrong);
  return { points, waits, stalls: stallsAmong(waits), slip: slip && { ...slip, until } };
}

/**
 * The wait that the latest point ends.
 * @type {(points: Point[], from: number, links: Spot[]) => Wait}
 */
function waitOver(points, from, links) {
  const to = points.length - 1;
  const stood = (/** @type {number} */ at) => points[at + 1].seconds - points[at].seconds;
  let at = from;
  for (let other = from; other < to; other++) if (stood(other) > stood(at)) at = other;
  const seconds = points[to].seconds - points[from].seconds;
  return { from, to, at, seconds, links: links.map(linkOf) };
}

/** The longest few, in their order. @param {Wait[]} waits */
function stallsAmong(waits) {
  const usual = median(waits.map(({ seconds }) => seconds));
  const least = Math.min(Math.max(TIMES_USUAL * usual, SHORTEST_STALL), ALWAYS_A_STALL);
  const long = waits.filter(({ seconds }) => seconds >= least);
  const longest = long.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_STALLS);
  return longest.sort((a, b) => a.from - b.from);
}
