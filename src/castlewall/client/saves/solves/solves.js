// Every win, for good. A solve is written at the win, and no later play changes it. Ticks, times,
// open levels, streaks and statistics are all read from here.

/** @import {StoredById} from "../../platform/storage.js" */
/** @import {Cause, Help, Rating} from "../types.js" */
import { remembered } from "../../board/spots.js";
import { isAmount, listOf, optional, whole } from "../../platform/shapes.js";
import { savedById } from "../../platform/storage.js";
import { isCause, isGameId, isHelp, isMoment } from "../save.js";
import { tenthsIn } from "./moves.js";
import { ROWS } from "./rows.js";

/**
 * Null, or 0 for a moment or a side, is "not known".
 * @typedef {object} Solve
 * @property {string} id Its game's collection and id, with a slash between.
 * @property {number} when
 * @property {number | null} seconds Rounded down to tenths.
 * @property {Help | null} help
 * @property {boolean} repeat The board had been solved before.
 * @property {number} width
 * @property {number} height
 * @property {number | null} difficulty
 * @property {string[] | null} techniques Those that the board needs.
 * @property {string[] | null} stalls The technique that each needed, once the coach has looked.
 * @property {Cause | null} unranked
 * @property {boolean} confirmed The server has it, and the time is the server's.
 */

const [isSide, isDifficulty] = [whole(0, 100), optional(whole(1, 10))];

/** What the form of a row leaves open. @param {Solve} solve */
const isSolve = ({ id, when, seconds, help, width, height, difficulty, unranked }) =>
  isGameId(id) &&
  isMoment(when) &&
  isAmount(seconds ?? 0) &&
  (!help || isHelp(help)) &&
  isSide(width) &&
  isSide(height) &&
  isDifficulty(difficulty) &&
  isCause(unranked);

/** By collection. @type {StoredById<Solve[]>} */
const tables = savedById({
  name: "solves",
  shape: listOf(isSolve),
  spelling: ROWS,
  join,
  won: true,
});

/**
 * Any order of joining gives the same solves.
 * @type {(ours: Solve[], theirs: Solve[]) => Solve[]}
 */
function join(ours, theirs) {
  /** @type {Map<string, Solve>} */
  const all = new Map();
  for (const solve of [...ours, ...theirs].sort(inOrder)) {
    // A chart has one first attempt, which the server may date otherwise.
    const key = solve.id.startsWith("chart/") ? solve.id : `${solve.id} ${solve.when}`;
    all.set(key, fuller(all.get(key) ?? solve, solve));
  }
  const solved = new Set();
  return [...all.values()].sort(inOrder).map((solve) => {
    if (solve.repeat) return solve;
    return solved.has(solve.id) ? { ...solve, repeat: true } : solved.add(solve.id) && solve;
  });
}

/** @type {(one: Solve, other: Solve) => number} */
const inOrder = (one, other) =>
  one.when - other.when || +(one.id > other.id) - +(one.id < other.id);

/** Two tellings of one solve. @type {(one: Solve, other: Solve) => Solve} */
function fuller(one, other) {
  // A device that is linked again has its rank back.
  const isWeak = !one.confirmed || one.unranked === "unlinked";
  const { seconds, unranked, confirmed } = other.confirmed && isWeak ? other : one;
  const known = Object.entries(one).filter(([, value]) => value);
  return { ...other, ...Object.fromEntries(known), seconds, unranked, confirmed };
}

/** @type {Solve[]} */
const NONE = [];
/** @param {string} id */
export const collectionOf = (id) => id.slice(0, `${id}/`.indexOf("/"));

/** Repeats too. @param {string} collection */
export const solvesIn = (collection) => tables.at(collection).read() ?? NONE;

/** Several parts of a page ask, and there may be thousands to sort. */
let sorted = { from: /** @type {Solve[][]} */ ([]), firsts: NONE };

/** Each board's first. The earliest comes first. */
export function firstSolves() {
  const from = tables.ids().map(solvesIn);
  if (from.length !== sorted.from.length || from.some((table, n) => table !== sorted.from[n])) {
    sorted = {
      from,
      firsts: NONE.concat(...from)
        .filter(({ repeat }) => !repeat)
        .sort(inOrder),
    };
  }
  return sorted.firsts;
}

const byBoard = remembered(
  (/** @type {Solve[]} */ solves) =>
    new Map(solves.filter(({ repeat }) => !repeat).map((solve) => [solve.id, solve])),
);

/** What a board's tick and time tell of. @param {string} id */
export const firstSolve = (id) => byBoard(solvesIn(collectionOf(id))).get(id);

/** @param {string} id @param {number | undefined} when */
export const solveAt = (id, when) =>
  solvesIn(collectionOf(id)).findLast((solve) => solve.id === id && solve.when === when);

/** @param {Partial<Solve> & {id: string}} known @returns {Solve} */
export const solveWith = (known) => ({
  ...{ when: 0, help: null, repeat: false, width: 0, height: 0, difficulty: null },
  ...{ techniques: null, stalls: null, unranked: null, confirmed: false },
  ...known,
  seconds: typeof known.seconds === "number" ? tenthsIn(known.seconds) / 10 : null,
});

/**
 * Adds these, or what was learnt of them since: their stalls, their rank and the server's time.
 * @param {Solve[]} solves of one collection
 */
export function keepSolves(...solves) {
  const keys = new Set(solves.map(({ id, when }) => `${id} ${when}`));
  tables
    .at(collectionOf(solves[0].id))
    .update((all = NONE) => [
      ...all.filter(({ id, when }) => !keys.has(`${id} ${when}`)),
      ...solves,
    ]);
}

/** @type {(id: string, when: number, stalls: string[]) => void} */
export function noteStalls(id, when, stalls) {
  const solve = solveAt(id, when);
  if (solve) keepSolves({ ...solve, stalls });
}

/** A board may be won before it is rated. @param {string} id @param {Rating} rating */
export function noteRating(id, { difficulty, techniques }) {
  const unrated = solvesIn(collectionOf(id)).filter((each) => each.id === id && !each.difficulty);
  const rated = { difficulty, techniques: techniques.length ? techniques : null };
  if (unrated.length) keepSolves(...unrated.map((solve) => ({ ...solve, ...rated })));
}

/** How often any was used. @param {Help} help */
export const helpCount = (help) => Object.values(help).reduce((sum, count) => sum + count, 0);

/** @param {Solve} solve */
export const isUnaided = ({ help }) => help !== null && helpCount(help) === 0;

/** A level's collection, or atlas, collection, daily, free, opened or packed. @param {string} id */
export function wayOf(id) {
  const collection = collectionOf(id);
  if (collection !== "chart" && collection !== "practice") return collection;
  return id.includes("/daily-") ? "daily" : id.includes("/collection-") ? "collection" : "atlas";
}

/** The difficulty, where solves are told apart by it. @param {Solve} solve */
export const ratingOf = ({ id, difficulty }, way = wayOf(id)) =>
  way === "free" || way === "collection" ? difficulty : null;

/** The same for solves whose times can be compared. @param {Solve} solve */
export function groupOf(solve) {
  const way = wayOf(solve.id);
  return way.startsWith("level-")
    ? way
    : `${way} ${solve.width} ${solve.height} ${ratingOf(solve, way)}`;
}

/** Of those solved with no help; Infinity if none was. @param {Solve[]} solves */
export const bestTime = (solves) =>
  solves.filter(isUnaided).reduce((best, { seconds }) => Math.min(best, seconds ?? best), Infinity);

/** The best time of its kind before it, if it is a whole second shown less. @param {Solve} solve */
export function beatenTime(solve) {
  const group = groupOf(solve);
  const before = bestTime(
    solvesIn(collectionOf(solve.id)).filter(
      (each) => !each.repeat && each.when < solve.when && groupOf(each) === group,
    ),
  );
  const isBest = before < Infinity && bestTime([solve]) < Math.floor(before);
  return isBest && !solve.repeat ? before : null;
}
