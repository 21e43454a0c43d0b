// The card of one group of solves: its figures, the plot of its times, and their table.

/** @import {Solve} from "../../saves/solves/solves.js" */

import { h, svg } from "../../platform/dom.js";
import { language, t, tc, tn } from "../../platform/words.js";
import { median } from "../../saves/solves/pace.js";
import { bestTime, helpCount, isUnaided } from "../../saves/solves/solves.js";
import { dateWords, percentWords } from "../../widgets/solve-names.js";
import { timeWords } from "../../widgets/time.js";

/** @typedef {Solve & {seconds: number}} Timed */

const MOST_PLOTTED = 50;
/** The line follows the median of so many solves. */
const RUN = 5;
const NUMBERS = new Intl.NumberFormat(language);

/** @param {[string, string | number][]} entries a name and its figure */
export function figures(entries) {
  const items = entries.map(([name, figure]) =>
    h(
      "div",
      {},
      h("dt", {}, name),
      h("dd", {}, typeof figure === "number" ? NUMBERS.format(figure) : figure),
    ),
  );
  return h("dl", { class: "numbers" }, ...items);
}

/** @param {Solve[]} solves */
export const unaided = (solves) => solves.filter(isUnaided).length;

/** @param {number} seconds */
const timeOrDash = (seconds) => (Number.isFinite(seconds) ? timeWords(seconds) : "–");

/** @param {Timed[]} solves */
const usual = (solves) => median(solves.map(({ seconds }) => seconds));

/** @param {string} name @param {Solve[]} solves the earliest first */
export function groupCard(name, solves) {
  const timed = /** @type {Timed[]} */ (solves.filter(({ seconds }) => seconds !== null));
  const latest = timed.slice(-MOST_PLOTTED);
  const label = tn(
    "The last time, as a table",
    "The last {count} times, as a table",
    latest.length,
  );
  return h(
    "li",
    { class: "card" },
    h("h3", {}, name),
    figures([
      [tc("a count", "Solved"), solves.length],
      [t("No help"), unaided(solves)],
      [t("Best"), timeOrDash(bestTime(timed))],
      [t("Median"), timeOrDash(usual(timed))],
    ]),
    latest.length > 1 && plot(latest),
    progress(timed),
    latest.length > 1 && onDemand(label, () => table(name, latest)),
  );
}

/** @param {Timed[]} solves */
function progress(solves) {
  const gain = 1 - usual(solves.slice(-RUN)) / usual(solves.slice(0, RUN));
  if (solves.length < 2 * RUN || !(gain >= 0.05)) return null;
  const text = t("Your last five took {share} less time than your first five.", {
    share: percentWords(gain),
  });
  return h("small", { class: "gain" }, text);
}

/** @param {Timed[]} solves */
function plot(solves) {
  // One board that was left open would flatten all the others.
  const longest = Math.max(...solves.map(({ seconds }) => seconds));
  const top = Math.min(longest, 4 * usual(solves)) || 1;
  /** @type {(n: number, seconds: number) => string} */
  const at = (n, seconds) =>
    [n / (solves.length - 1), 1 - Math.min(seconds / top, 1)]
      .map((share) => Math.round(1000 * share) / 10)
      .join(" ");
  const dots = (/** @type {(solve: Timed) => boolean} */ wanted) =>
    solves.map((solve, n) => (wanted(solve) ? `M${at(n, solve.seconds)}h0` : "")).join("");
  const trend = solves.map((_, n) => at(n, usual(solves.slice(Math.max(n + 1 - RUN, 0), n + 1))));
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "rules", d: "M0 0h100M0 100h100" }),
    svg("path", { class: "trend", d: `M${trend.join("L")}` }),
    svg("path", { class: "dots", d: dots(() => true) }),
    svg("path", { class: "helped", d: dots((solve) => !isUnaided(solve)) }),
  );
  const scale = h("div", {}, h("span", {}, timeWords(top)), h("span", {}, timeWords(0)));
  return h("div", { class: "times", "aria-hidden": "true" }, scale, drawing);
}

/** @param {string} name @param {Timed[]} solves */
function table(name, solves) {
  /** @type {(tag: "th" | "td", ...cells: string[]) => HTMLElement} */
  const row = (tag, ...cells) => h("tr", {}, ...cells.map((text) => h(tag, {}, text)));
  const rows = solves
    .toReversed()
    .map(({ when, seconds, help }) =>
      row(
        "td",
        when ? dateWords(when) : "–",
        timeWords(seconds),
        help ? `${helpCount(help)}` : "–",
      ),
    );
  const caption = h("caption", { class: "unseen" }, name);
  return h("table", {}, caption, row("th", t("Date"), t("Time"), t("Help used")), ...rows);
}

/**
 * Built when it is first opened, or thousands of rows would slow the page.
 * @type {(label: string, build: () => HTMLElement) => HTMLElement}
 */
export function onDemand(label, build) {
  const details = h("details", {}, h("summary", {}, label));
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}
