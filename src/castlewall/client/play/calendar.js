// The daily boards a month at a time: which are solved, and the way to each. It needs calendar.css.

import { fill, h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button, enable } from "../shell/controls.js";
import { ICONS, icon } from "../shell/icons.js";
import { attemptAt } from "./attempt/attempts.js";
import { daysBefore, dayWords, FIRST_DAY, idOf } from "./days.js";

const STATES = {
  solved: t("solved"),
  late: t("solved after its day"),
  begun: t("begun"),
  open: t("not solved"),
};

/** @param {string} day */
const monthOf = (day) => `${day.slice(0, 8)}01`;

/** @param {string} today @param {string} [first] a day of the month that shows at first */
export function calendar(today, first = today) {
  let month = monthOf(first);
  const title = h("h3", { "aria-live": "polite" });
  const table = h("table");

  /** @param {string} label @param {string} path @param {number} days from the month's first */
  function turner(label, path, days) {
    function run() {
      month = monthOf(daysBefore(month, -days));
      draw();
    }
    return button({ label, icon: path, run, quick: true }, "bare quiet");
  }

  const earlier = turner(t("Earlier month"), ICONS.back, -1);
  const later = turner(t("Later month"), ICONS.forward, 31);

  function draw() {
    title.textContent = dayWords(month, { month: "long", year: "numeric" });
    table.ariaLabel = title.textContent;
    enable(earlier, month > FIRST_DAY);
    enable(later, month < monthOf(today));
    const weeks = weeksOf(month);
    const names = weeks[0].map((day) => h("th", {}, dayWords(day, { weekday: "short" })));
    const rows = weeks.map((week) =>
      h("tr", {}, ...week.map((day) => h("td", {}, monthOf(day) === month && dayCell(day, today)))),
    );
    fill(table, h("thead", {}, h("tr", {}, ...names)), h("tbody", {}, ...rows));
  }

  draw();
  return h("div", { class: "calendar" }, h("header", {}, earlier, title, later), table);
}

/** Whole weeks from Monday, as the boards grow harder. @param {string} month its first day */
function weeksOf(month) {
  const weeks = [];
  let monday = daysBefore(month, (new Date(month).getUTCDay() + 6) % 7);
  for (; monthOf(monday) <= month; monday = daysBefore(monday, -7)) {
    weeks.push(Array.from({ length: 7 }, (_, n) => daysBefore(monday, -n)));
  }
  return weeks;
}

/** @param {string} day @returns {keyof typeof STATES} */
function stateOf(day) {
  const attempt = attemptAt(idOf(day)).read();
  if (attempt?.finish) return attempt.finish.cause === "late" ? "late" : "solved";
  return attempt ? "begun" : "open";
}

/** @param {string} day @param {string} today */
function dayCell(day, today) {
  const number = String(new Date(day).getUTCDate());
  if (day > today) return h("span", {}, number);
  const state = stateOf(day);
  const label = t("{day}: {state}", { day: dayWords(day), state: STATES[state] });
  const attributes = { class: state, "aria-label": label, "aria-current": day === today && "date" };
  const mark = state === "begun" ? ICONS.pen : state !== "open" && ICONS.tick;
  return h("a", { ...attributes, href: `#/daily/${day}` }, number, mark && icon(mark));
}
