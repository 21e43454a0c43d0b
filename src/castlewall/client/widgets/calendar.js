// The daily boards a month at a time: which are solved, and the way to each. It needs calendar.css.

import { h } from "../platform/dom.js";
import { state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { attemptAt, chartSolve } from "../saves/attempts.js";
import { dailyId, daysBefore, dayWords, FIRST_DAY } from "../saves/days.js";
import { button } from "../shell/controls.js";
import { ICONS, icon } from "../shell/icons.js";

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
  const month = state(monthOf(first));
  const name = () => dayWords(month.get(), { month: "long", year: "numeric" });

  /** @param {string} label @param {string} path @param {number} days from the month's first */
  function turner(label, path, days) {
    const to = () => monthOf(daysBefore(month.get(), -days));
    const enabled = () => to() >= FIRST_DAY && to() <= today;
    return button(
      { label, icon: path, run: () => month.set(to()), enabled, quick: true },
      "bare quiet",
    );
  }

  function rows() {
    const weeks = weeksOf(month.get());
    const names = weeks[0].map((day) => h("th", {}, dayWords(day, { weekday: "short" })));
    const cell = (/** @type {string} */ day) =>
      h("td", {}, monthOf(day) === month.get() && (() => dayCell(day, today)));
    const body = weeks.map((week) => h("tr", {}, ...week.map(cell)));
    return [h("thead", {}, h("tr", {}, ...names)), h("tbody", {}, ...body)];
  }

  return h(
    "div",
    { class: "calendar" },
    h(
      "header",
      {},
      turner(t("Earlier month"), ICONS.back, -1),
      h("h3", { "aria-live": "polite" }, name),
      turner(t("Later month"), ICONS.forward, 31),
    ),
    h("table", { "aria-label": name }, rows),
  );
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
  const solve = chartSolve(dailyId(day));
  if (solve) return solve.unranked === "late" ? "late" : "solved";
  return attemptAt(dailyId(day)) ? "begun" : "open";
}

/** @param {string} day @param {string} today */
function dayCell(day, today) {
  const number = String(new Date(day).getUTCDate());
  if (day > today) return h("span", {}, number);
  const got = stateOf(day);
  const label = t("{day}: {state}", { day: dayWords(day), state: STATES[got] });
  const attributes = { class: got, "aria-label": label, "aria-current": day === today && "date" };
  const mark = got === "begun" ? ICONS.pen : got !== "open" && ICONS.tick;
  return h("a", { ...attributes, href: `#/daily/${day}` }, number, mark && icon(mark));
}
