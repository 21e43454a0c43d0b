/** @import {Stored} from "../platform/storage.js" */

import { tableOf, whole } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";
import { joinLarger } from "./merge.js";

/**
 * By technique: how many of its drills are done. It is listed once its lesson is.
 * @type {Stored<Record<string, number>>}
 */
const learnt = saved({
  name: "lessons",
  won: true,
  shape: tableOf(whole()),
  join: joinLarger,
});

export const learntLessons = () => Object.keys(learnt.read() ?? {});

/** Undefined until the lesson is done. @param {string} id */
export const drillsDone = (id) => learnt.read()?.[id];

/** @param {string} id @param {boolean} drill */
export const markDone = (id, drill) =>
  learnt.update((was = {}) => ({ ...was, [id]: (was[id] ?? 0) + Number(drill) }));
