// Days, written as 2030-01-31 and counted in UTC, and the player's streak of them.

import { language } from "../platform/words.js";
import { finishOf } from "./attempt/attempts.js";

export const FIRST_DAY = "2026-01-01";
const DAY_MS = 86_400_000;
/** The side of each weekday's board, from Sunday, so that the page need not ask for the board. */
const SIDES = [10, 6, 7, 8, 9, 9, 10];

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** By this device's clock. */
export const today = () => dayAt(Date.now());

export const secondsToMidnight = () => (DAY_MS - (Date.now() % DAY_MS)) / 1000;

/** @param {string} text */
export const isDay = (text) => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** @param {string} day @param {number} days */
export const daysBefore = (day, days) => dayAt(Date.parse(day) - days * DAY_MS);

/** The id of that day's attempt. @param {string} day */
export const idOf = (day) => `daily-${day}`;

/** @param {string} day */
export function sizeOn(day) {
  const side = SIDES[new Date(day).getUTCDay()];
  return { width: side, height: side };
}

/** Japanese writes a weekday after a date as one character. */
const WEEKDAY = language === "ja" ? "short" : "long";

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export const dayWords = (day, parts = { weekday: WEEKDAY, day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/**
 * Days in a row whose board was begun on its day, and solved. Today does not break them yet.
 * @param {string} day today
 * @param {number} [known] to the server, whose cookie can outlive the browser's storage
 */
export function streakOn(day, known = 0) {
  const counts = (/** @type {number} */ ago) => {
    const finish = finishOf(idOf(daysBefore(day, ago)));
    return finish && finish.cause !== "late";
  };
  const first = counts(0) ? 0 : 1;
  let days = 0;
  while (counts(first + days)) days++;
  return Math.max(days, known);
}
