// Days, written as 2030-01-31, and the player's streak of them.

/** @import {Solve} from "./solves/solves.js" */
import { remembered } from "../board/spots.js";
import { DAILY_SIDES } from "../platform/facts.js";
import { isText } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";
import { secondsToMidnight, today } from "../platform/today.js";
import { language } from "../platform/words.js";
import { CHARTS } from "./attempts.js";
import { solvesIn, wayOf } from "./solves/solves.js";

export { secondsToMidnight, today };

export const FIRST_DAY = "2026-01-01";
const DAY_MS = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} text */
export const isDay = (text) => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** @param {string} day @param {number} days */
export const daysBefore = (day, days) => dayAt(Date.parse(day) - days * DAY_MS);

/** The id of that day's attempt. @param {string} day */
export const dailyId = (day) => `daily-${day}`;

/** @param {string} day */
export function sizeOn(day) {
  const side = DAILY_SIDES[(new Date(day).getUTCDay() + 6) % 7];
  return { width: side, height: side };
}

/** Japanese writes a weekday after a date as one character. */
const WEEKDAY = language === "ja" ? "short" : "long";

/**
 * One is slow to make, and a calendar words every day.
 * @type {Record<string, Intl.DateTimeFormat>}
 */
const formats = {};

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export function dayWords(day, parts = { weekday: WEEKDAY, day: "numeric", month: "long" }) {
  const key = JSON.stringify(parts);
  formats[key] ??= new Intl.DateTimeFormat(language, { ...parts, timeZone: "UTC" });
  return isDay(day) ? formats[key].format(new Date(day)) : day;
}

/** The days whose board was begun on its day, and solved. */
const daysInTime = () => daysOf(solvesIn(CHARTS));
const daysOf = remembered(
  (/** @type {Solve[]} */ solves) =>
    new Set(
      solves
        .filter(({ id, unranked }) => wayOf(id) === "daily" && unranked !== "late")
        .map(({ id }) => id.slice(-FIRST_DAY.length)),
    ),
);

/** One that breaks no streak. @type {import("../platform/storage.js").Stored<string>} */
const passedDay = saved({
  name: "passed-day",
  won: true,
  shape: (day) => isText(day) && isDay(day),
});

/**
 * The first two releases went by UTC. East of there, a day may thus be over at the upgrade which
 * the player has yet to play.
 * @param {string[]} former the names of their records @returns {[string, string][]}
 */
export function dayLostToUpgrade(former) {
  const day = dayAt(Date.now());
  const isLost = day < today() && former.includes(`attempt/${dailyId(daysBefore(day, 1))}`);
  return isLost ? [["passed-day", day]] : [];
}

/**
 * The last day before this one that a streak needs.
 * @param {string} day @param {Set<string>} days
 */
function previous(day, days) {
  const yesterday = daysBefore(day, 1);
  return !days.has(yesterday) && yesterday === passedDay.read() ? daysBefore(day, 2) : yesterday;
}

/**
 * Such days in a row, up to today, which does not break them yet. Whoever has travelled west may
 * have solved tomorrow's.
 * @param {string} day today
 */
export function streakOn(day) {
  const days = daysInTime();
  let at = [daysBefore(day, -1), day].find((each) => days.has(each)) ?? previous(day, days);
  let count = 0;
  for (; days.has(at); at = previous(at, days)) count++;
  return count;
}

export function longestStreak() {
  const days = daysInTime();
  /** The length of the streak that each day ends. @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].filter(isDay).sort()) {
    runs.set(day, (runs.get(previous(day, days)) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}
