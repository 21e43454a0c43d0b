// The daily board's page: today's board, the calendar, and boards still to finish.

import { h } from "../../platform/dom.js";
/** @import {Standing} from "../../play/attempt/records.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { hasServer } from "../../platform/host.js";
import { t, tn } from "../../platform/words.js";
import { attemptAt, attempted, chartGame, finishOf } from "../../play/attempt/attempts.js";
import { nameForm } from "../../play/attempt/name-form.js";
import { adopt, askRecords, catchUp } from "../../play/attempt/records.js";
import { tile } from "../../play/attempt/tile.js";
import { topTen } from "../../play/attempt/top-ten.js";
import { exactTime, recordLine, whyUnranked } from "../../play/attempt/words.js";
import { calendar } from "../../play/calendar.js";
import {
  dayWords,
  FIRST_DAY,
  idOf,
  isDay,
  secondsToMidnight,
  sizeOn,
  streakOn,
  today,
} from "../../play/days.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { boardPage } from "./board.js";
import { shareCommand, streakLine } from "./result.js";

/**
 * @typedef {object} Day
 * @property {string} date
 * @property {number} width
 * @property {number} height
 * @property {number} seconds_left
 * @property {boolean} [reachable] Whether the records are.
 *
 * @typedef {Day & Partial<Standing>} Daily
 */

/** The calendar comes back at its month. */
let lastOpened = "";

/** @param {PageContext} context */
export async function page(context) {
  const [day, mode] = context.parts;
  if (day && (mode || day !== today())) {
    lastOpened = day;
    return boardPage(context);
  }
  if (day) history.replaceState(null, "", "#/daily");
  const daily = await fetchDaily(context.signal);
  const element = h(
    "div",
    { class: "page daily" },
    h("h1", {}, t("The daily board")),
    h("p", { class: "soft" }, t("One board for everyone, gentle on Monday and hardest on Sunday.")),
    todaysCard(daily, context.signal),
    unfinished(daily.date),
    pastDays(daily.date),
  );
  return { title: t("Daily"), element };
}

/**
 * The server's day, or else this device's.
 * @param {AbortSignal} signal @returns {Promise<Daily>}
 */
async function fetchDaily(signal) {
  const date = today();
  await catchUp([idOf(date)]);
  const daily = await askRecords("daily", { signal });
  if (daily) adopt(daily.id, daily);
  return daily ?? { date, ...sizeOn(date), seconds_left: secondsToMidnight() };
}

/** @param {Daily} daily @param {AbortSignal} signal */
function todaysCard(daily, signal) {
  const { date, width, height, record = null } = daily;
  const [attempt, href] = [attemptAt(idOf(date)).read(), `#/daily/${date}/play`];
  const finish = attempt?.finish;
  const unranked = whyUnranked(finish?.cause);
  const streak = streakOn(date, daily.streak);
  const best = topTen(idOf(date), dayWords(date), { signal, onNamed: refresh });
  const actions = finish
    ? [shareCommand(date, streak), { label: t("Practice"), icon: ICONS.again, href }]
    : [{ label: attempt ? t("Continue") : t("Start the clock"), href }];
  return h(
    "section",
    { class: "card today" },
    tile(idOf(date), daily),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, `${t("Today")} · ${width}×${height}`),
      h("h2", {}, dayWords(date)),
      finish && h("p", {}, t("You solved it in {time}.", { time: exactTime(finish.milliseconds) })),
      unranked && h("small", {}, unranked),
      daily.reachable && recordLine(record, best),
      hasServer && !daily.reachable && h("p", {}, t("The records cannot be reached.")),
      record?.yours && !record.name && nameForm(refresh),
      streakLine(streak),
      h("div", { class: "actions" }, ...actions.map((each, n) => button(each, n ? "" : "primary"))),
      countdown(daily.seconds_left, signal),
    ),
  );
}

/**
 * Turns the page at midnight. It looks at the date, as timers stand still while a device sleeps.
 * @param {number} seconds @param {AbortSignal} signal
 */
function countdown(seconds, signal) {
  const [line, midnight] = [h("small"), Date.now() + seconds * 1000];
  function look() {
    const minutes = (midnight - Date.now()) / 60_000;
    if (minutes < 0) return refresh();
    const words = waitWords(minutes);
    if (line.textContent !== words) line.textContent = words;
  }
  const looking = setInterval(look, 1000);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(looking));
  line.textContent = waitWords(seconds / 60);
  return line;
}

/** @param {number} minutes */
const waitWords = (minutes) =>
  minutes < 60
    ? tn(
        "The next comes in {count} minute, at midnight UTC.",
        "The next comes in {count} minutes, at midnight UTC.",
        Math.ceil(minutes),
      )
    : tn(
        "The next comes in {count} hour, at midnight UTC.",
        "The next comes in {count} hours, at midnight UTC.",
        Math.round(minutes / 60),
      );

/** @param {string} date */
function pastDays(date) {
  const isPast = isDay(lastOpened) && lastOpened >= FIRST_DAY && lastOpened < date;
  return h(
    "section",
    {},
    h("h2", {}, t("Past days")),
    h(
      "p",
      { class: "soft" },
      t("Play any of them. Only one begun on its own day counts for your streak."),
    ),
    calendar(date, isPast ? lastOpened : date),
  );
}

/** @param {string} date */
function unfinished(date) {
  const links = attempted(idOf(""))
    .filter((day) => day !== date && !finishOf(idOf(day)) && chartGame(idOf(day)))
    .sort()
    .map((day) => button({ label: dayWords(day), href: `#/daily/${day}` }));
  if (!links.length) return null;
  const heading = h("h2", {}, t("Still to finish"));
  return h("section", {}, heading, h("div", { class: "actions" }, ...links));
}
