// The card of one group of solves: its figures, the plot of its times, and their table.

/** @import {Solve} from "../../saves/solves/solves.js" */

import { h } from "../../platform/dom.js";
import { t, tc, tn } from "../../platform/words.js";
import { median } from "../../saves/solves/pace.js";
import { bestTime, helpCount, isUnaided } from "../../saves/solves/solves.js";
import { percentWords } from "../../widgets/solve-names.js";
import { timeWords } from "../../widgets/time.js";
import { datedTable, figures, onDemand, plotOf } from "./parts.js";

/** @typedef {Solve & {seconds: number}} Timed */

const MOST_PLOTTED = 50;
/** The line follows the median of so many solves. */
const RUN = 5;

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
  return plotOf(timeWords(top), timeWords(0), {
    trend: `M${trend.join("L")}`,
    dots: dots(() => true),
    helped: dots((solve) => !isUnaided(solve)),
  });
}

/** @param {string} name @param {Timed[]} solves */
const table = (name, solves) =>
  datedTable(name, [t("Time"), t("Help used")], solves, ({ seconds, help }) => [
    timeWords(seconds),
    help ? `${helpCount(help)}` : "–",
  ]);
