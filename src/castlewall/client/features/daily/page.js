// The daily board's page. The board itself, at #/daily/DATE, is played as a chart is.

import { h, plural } from "../../platform/dom.js";
import { askServer, ServerGone, unlessAway } from "../../platform/server.js";
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Standing} from "../atlas/attempts.js" */
import { findGame } from "../../play/games.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { adopt, agreeName, attemptAt, attempted, catchUp, SHELF } from "../atlas/attempts.js";
import { page as chartPage } from "../atlas/chart.js";
import { nameForm } from "../atlas/name.js";
import { shareResult, streakWords } from "../atlas/result.js";
import { tile } from "../atlas/tile.js";
import { dayOf, dayWords, exactTime, localWords, recordLine } from "../atlas/words.js";

const DAY_MS = 86_400_000;

/** @typedef {Standing & {id: string, date: string, width: number, height: number, seconds_left: number, reachable: boolean}} Daily */

/** @param {PageContext} context */
export async function page(context) {
  const {
    parts: [day, mode],
    signal,
  } = context;
  if (day) return chartPage({ ...context, parts: [`daily-${day}`, mode] });
  await catchUp();
  /** @type {Daily | null} */
  const daily = await unlessAway(askServer("app/daily", { signal }));
  if (daily) {
    adopt(daily.id, daily);
    const turn = setTimeout(refresh, (daily.seconds_left + 1) * 1000);
    signal.addEventListener("abort", () => clearTimeout(turn));
  }
  const element = h(
    "div",
    { class: "page daily" },
    h("h1", {}, "The daily board"),
    h("p", { class: "soft" }, "One board for everyone, gentle on Monday and hardest on Sunday."),
    daily ? await today(daily) : h("p", { class: "card" }, new ServerGone().message),
    daily && week(daily.date),
    unfinished(daily?.id),
  );
  return { title: "Daily", element };
}

/** @param {Daily} daily */
async function today(daily) {
  const { id, date, width, height, record, streak, seconds_left: left } = daily;
  const [attempt, href] = [attemptAt(id).read(), `#/daily/${date}`];
  const finish = attempt?.finish;
  const name = record?.yours ? await agreeName(daily.name) : record?.name;
  const share = { label: "Share result", icon: ICONS.share, run: () => shareResult(id, streak) };
  const actions = finish
    ? [share, { label: "Practice", icon: ICONS.again, href }]
    : [{ label: attempt ? "Continue" : "Start the clock", href }];
  const wait =
    left < 3600 ? plural(Math.ceil(left / 60), "minute") : plural(Math.round(left / 3600), "hour");
  return h(
    "section",
    { class: "card today" },
    tile(id, daily),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, `Today · ${width}×${height}`),
      h("h2", {}, dayWords(date)),
      finish && h("p", {}, `You solved it in ${exactTime(finish.milliseconds)}.`),
      finish?.cause && h("small", {}, localWords(finish.cause)),
      daily.reachable
        ? recordLine(record && { ...record, name: name || null })
        : h("p", {}, "The records cannot be reached."),
      record?.yours && !name && nameForm(refresh),
      streak ? h("p", {}, streakWords(streak)) : null,
      h("div", { class: "actions" }, ...actions.map((each, n) => button(each, n ? "" : "primary"))),
      h("small", {}, `The next comes in ${wait}, at midnight UTC.`),
    ),
  );
}

/** @param {string} date */
function week(date) {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const day = new Date(Date.parse(date) - ago * DAY_MS).toISOString().slice(0, 10);
    const solved = Boolean(attemptAt(`daily-${day}`).read()?.finish);
    return h(
      "li",
      { class: solved && "solved" },
      dayWords(day, { weekday: "short" }),
      h(
        "i",
        { role: "img", "aria-label": solved ? "solved" : "not solved" },
        solved && icon(ICONS.tick),
      ),
    );
  });
  return h("ol", { class: "week", "aria-label": "The last seven days" }, ...days);
}

/** @param {string} [todays] */
function unfinished(todays) {
  const links = attempted()
    .sort()
    .flatMap((id) => {
      const day = dayOf(id);
      if (!day || id === todays || attemptAt(id).read()?.finish || !findGame(SHELF, id)) return [];
      return button({ label: dayWords(day), href: `#/daily/${day}` });
    });
  if (!links.length) return null;
  return h("section", {}, h("h2", {}, "Still to finish"), h("div", { class: "actions" }, ...links));
}
