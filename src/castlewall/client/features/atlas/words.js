// What charts, times and records are called.

import { h } from "../../platform/dom.js";
/** @import {Record} from "./attempts.js" */
import { timeWords } from "../../play/clock.js";

/** Each ends "… because". */
export const CAUSES = {
  reloaded: "the page was reloaded, or the chart was opened again",
  left: "you left the chart",
  "clock-jumped": "this device’s clock jumped, as it does after sleep",
  suspended: "the browser was suspended",
  help: "help was used",
  unreachable: "the server could not be reached",
  "too-fast": "it was quicker than a hand can draw",
  late: "it was begun after its day",
  removed: "the host removed the time",
};

/** The atlas never changes, so it can be listed with no server. */
export const SHELVES = Object.entries({ "4x4": 8, "5x4": 16, "5x5": 24, "6x5": 48 }).map(
  ([name, count]) => {
    const [width, height] = name.split("x").map(Number);
    const ids = Array.from({ length: count }, (_, n) => `${name}-${`${n + 1}`.padStart(2, "0")}`);
    return { size: `${width}×${height}`, width, height, ids };
  },
);

/** @param {string} id */
export const dayOf = (id) => id.match(/^daily-(.+)/)?.[1];

/** @param {string} day as in 2030-01-31 @param {Intl.DateTimeFormatOptions} [parts] */
export const dayWords = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} id */
export function namesOf(id) {
  const day = dayOf(id);
  if (day) {
    const title = dayWords(day, { weekday: "short", day: "numeric", month: "short" });
    return { title, shelf: "Daily", up: { label: "Back to the daily board", href: "#/daily" } };
  }
  const [shelf, number] = id.replace("x", "×").split("-");
  const up = { label: "Back to the atlas", href: `#/atlas/${id}` };
  return { title: `Chart ${Number(number)}`, shelf, up };
}

/** Records are close, so they show tenths. @param {number} milliseconds */
export const exactTime = (milliseconds) =>
  `${timeWords(milliseconds / 1000)}.${Math.floor(milliseconds / 100) % 10}`;

/** Set apart, or a name that runs right to left would reorder its line. @param {Record} record */
export const holder = ({ name, yours }) => h("bdi", {}, name ?? (yours ? "you" : "Anonymous"));

/** @param {Record | null | undefined} record */
export const recordLine = (record) =>
  record
    ? h("p", {}, `The record is ${exactTime(record.milliseconds)}, by `, holder(record), ".")
    : h("p", {}, "Nobody has set a record yet.");

/** @param {keyof typeof CAUSES} cause */
export const localWords = (cause) => `This attempt stays local, because ${CAUSES[cause]}.`;
