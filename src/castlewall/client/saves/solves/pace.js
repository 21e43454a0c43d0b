// What the moves of a solve tell: how the wall grew, where it stalled, and where it went wrong.

/** @import {Link, Sheet, Spot} from "../../board/types.js" */
/** @import {Review} from "./reviews.js" */

import { linkOf, linkSpot, WALL } from "../../board/spots.js";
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
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {Sheet} sheet */
const wallOf = (sheet) => [...sheet.keys()].filter((spot) => sheet.get(spot) === WALL);

/** @param {Review} solve */
export function paceOf({ moves, seconds, unique, answer: lacking }) {
  const { steps, tenths } = moves;
  const answer = new Set(lacking?.map(linkSpot) ?? wallOf(positionOf(timelineOf(moves)).sheet));
  /** @type {Point[]} */
  const points = [{ seconds: 0, right: 0, wrong: 0 }];
  /** @type {Wait[]} */
  const waits = [];
  /** @type {Omit<Slip, "until"> | undefined} */
  let slip;
  /** @type {Set<Spot>} */
  const found = new Set();
  /** @type {Set<Spot>} */
  let before = new Set();

  for (const { sheet, beforeTrial } of positionsOf(steps)) {
    const at = points.length;
    const isLast = at === steps.length;
    const sure = wallOf(isLast && !lacking ? sheet : (beforeTrial ?? sheet));
    const right = wallOf(sheet).filter((link) => answer.has(link));
    const wrong = unique ? sure.filter((link) => !answer.has(link)) : [];
    const time = tenths ? tenths[at - 1] / 10 : (Math.max(seconds, 1) * at) / steps.length;
    points.push({ seconds: time, right: right.length, wrong: wrong.length });
    if (wrong.length) slip ??= { at, link: linkOf(wrong[0]) };
    const drawn = (beforeTrial ? wallOf(sheet) : right).filter((link) => !before.has(link));
    const news = drawn.filter((link) => beforeTrial || !found.has(link));
    for (const link of sure) found.add(link);
    before = new Set(wallOf(sheet));
    if (!tenths || !(news.length || (isLast && lacking))) continue;
    const links = news.filter((link) => answer.has(link));
    waits.push(waitOver(points, waits.at(-1)?.to ?? 0, links));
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
