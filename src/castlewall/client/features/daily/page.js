// The daily board's page: today's board, the calendar, and boards still to finish.

/** @import {Standing} from "../../ranked/records.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { t, tn } from "../../platform/words.js";
import { welcome } from "../../play/welcome.js";
import { nameForm } from "../../ranked/name-form.js";
import { adopt, exchangeWins } from "../../ranked/records.js";
import { tile } from "../../ranked/tile.js";
import { topTen } from "../../ranked/top-ten.js";
import { recordLine, solveTime, whyUnranked } from "../../ranked/words.js";
import { attemptAt, CHARTS, chartSolve } from "../../saves/attempts.js";
import {
  dailyId,
  dayWords,
  FIRST_DAY,
  isDay,
  secondsToMidnight,
  sizeOn,
  streakOn,
  today,
} from "../../saves/days.js";
import { gamesIn } from "../../saves/games.js";
import { isUnfinished } from "../../saves/save.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { calendar } from "../../widgets/calendar.js";
import { boardPage } from "./board.js";
import { paceLine, shareCommand, streakLine } from "./result.js";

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
    welcome,
    todaysCard(daily, context.signal),
    () => unfinished(daily.date),
    pastDays(daily.date),
  );
  return { title: t("Daily"), element };
}

/**
 * This device's day, unless its clock is so wrong that the server names another.
 * @param {AbortSignal} signal @returns {Promise<Daily>}
 */
async function fetchDaily(signal) {
  const date = today();
  const daily = await exchangeWins(signal, "daily");
  if (daily) adopt(daily);
  const own = { date, seconds_left: secondsToMidnight() };
  return daily && daily.date !== date ? daily : { ...sizeOn(date), ...daily, ...own };
}

/** @param {Daily} daily @param {AbortSignal} signal */
function todaysCard(daily, signal) {
  const { date, width, height, record = null } = daily;
  const [id, href] = [dailyId(date), `#/daily/${date}/play`];
  const best = topTen(id, dayWords(date), { signal, onNamed: refresh });
  function result() {
    const solve = chartSolve(id);
    if (!solve) return null;
    const unranked = whyUnranked(solve.unranked);
    const time = h("p", {}, t("You solved it in {time}.", { time: solveTime(solve) }));
    return [time, unranked && h("small", {}, unranked)];
  }
  const actions = () =>
    chartSolve(id)
      ? [shareCommand(date, streakOn(date)), { label: t("Practice"), icon: ICONS.again, href }]
      : [{ label: attemptAt(id) ? t("Continue") : t("Start the clock"), href }];
  return h(
    "section",
    { class: "card today" },
    tile(id, daily),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, `${t("Today")} · ${width}×${height}`),
      h("h2", {}, dayWords(date)),
      result,
      daily.reachable && recordLine(record, best),
      hasServer && !daily.reachable && h("p", {}, t("The records cannot be reached.")),
      record?.yours && !record.name && nameForm(refresh),
      () => paceLine(date),
      () => streakLine(streakOn(date)),
      h("div", { class: "actions" }, () =>
        actions().map((each, n) => button(each, n ? "" : "primary")),
      ),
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
        "The next comes in {count} minute, at midnight.",
        "The next comes in {count} minutes, at midnight.",
        Math.ceil(minutes),
      )
    : tn(
        "The next comes in {count} hour, at midnight.",
        "The next comes in {count} hours, at midnight.",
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
  const links = gamesIn(CHARTS)
    .filter(({ id, now }) => id.startsWith(dailyId("")) && isUnfinished(now) && !chartSolve(id))
    .map(({ id }) => id.slice(dailyId("").length))
    .filter((day) => day !== date)
    .sort()
    .map((day) => button({ label: dayWords(day, { dateStyle: "long" }), href: `#/daily/${day}` }));
  if (!links.length) return null;
  const heading = h("h2", {}, t("Still to finish"));
  return h("section", {}, heading, h("div", { class: "actions" }, ...links));
}
