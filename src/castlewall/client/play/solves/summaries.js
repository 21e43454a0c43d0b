// One short line for the first solve of each board, kept for good.

/** @import {Stored} from "../../platform/storage.js" */

import { isAmount, isText, listOf, optional, tableOf, whole } from "../../platform/shapes.js";
import { saved } from "../../platform/storage.js";
import { isMoment } from "../save.js";

/**
 * @typedef {object} Summary
 * @property {string} id That of its game, after the collection and a slash.
 * @property {number | null} when
 * @property {number | null} seconds
 * @property {number | null} help How often any was used.
 * @property {number} width
 * @property {number} height
 * @property {number | null} difficulty
 * @property {string[] | null} stalls The technique that each needed, once the coach has looked.
 */

/** Stored as a list in this order, since there may be thousands. Null is "not known". */
const COLUMNS = Object.entries({
  when: optional(isMoment),
  seconds: optional(isAmount),
  help: optional(whole()),
  width: whole(1, 100),
  height: whole(1, 100),
  difficulty: optional(whole(1, 10)),
  stalls: optional(listOf(isText)),
});

/** @type {Stored<Record<string, any[]>>} */
const stored = saved({
  name: "solves",
  shape: tableOf((row) => Array.isArray(row) && COLUMNS.every(([, shape], n) => shape(row[n]))),
  join(ours, theirs) {
    const earlier = Object.entries(theirs).filter(
      ([id, [when]]) => !ours[id] || when < ours[id][0],
    );
    return { ...ours, ...Object.fromEntries(earlier) };
  },
});

/** @type {(entry: [string, any[]]) => Summary} */
const fromRow = ([id, [when, seconds, help, width, height, difficulty, stalls]]) => ({
  id,
  when,
  seconds,
  help,
  width,
  height,
  difficulty,
  stalls,
});

/** @param {Record<string, unknown>} summary */
const toRow = (summary) => COLUMNS.map(([name]) => summary[name] ?? null);

/** The earliest comes first. */
export const allSummaries = () =>
  Object.entries(stored.read() ?? {})
    .map(fromRow)
    .sort((a, b) => (a.when ?? 0) - (b.when ?? 0));

/** False if the board has been solved before. @param {Omit<Summary, "stalls">} summary */
export function addSummary(summary) {
  if (stored.read()?.[summary.id]) return false;
  stored.update((all) => ({ ...all, [summary.id]: toRow(summary) }));
  return true;
}

/** @param {string} id @param {string[]} stalls */
export function noteStalls(id, stalls) {
  const row = stored.read()?.[id];
  if (row) stored.update((all) => ({ ...all, [id]: toRow({ ...fromRow([id, row]), stalls }) }));
}

/** A level's collection, or atlas, collection, daily, free, opened or packed. @param {string} id */
export function wayOf(id) {
  const [collection, name] = id.split("/");
  if (collection !== "chart" && collection !== "practice") return collection;
  return /^(daily|collection)-/.exec(name)?.[1] ?? "atlas";
}

/** The difficulty, where solves are told apart by it. @param {Summary} summary */
export const ratingOf = ({ id, difficulty }) =>
  ["free", "collection"].includes(wayOf(id)) ? difficulty : null;

/** The same for solves whose times can be compared. @param {Summary} summary */
export function groupOf(summary) {
  const way = wayOf(summary.id);
  return way.startsWith("level-")
    ? way
    : `${way} ${summary.width} ${summary.height} ${ratingOf(summary)}`;
}

/** Of those solved with no help; Infinity if none was. @param {Summary[]} summaries */
export const bestTime = (summaries) =>
  summaries.reduce(
    (best, { help, seconds }) => (help === 0 ? Math.min(best, seconds ?? best) : best),
    Infinity,
  );
