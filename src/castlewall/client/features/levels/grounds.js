// What home shows once a board is won: the streak, and a village that grows round the castle.

import { h, svg } from "../../platform/dom.js";
import { t, tn } from "../../platform/words.js";
import { chartSolve } from "../../saves/attempts.js";
import { dailyId, streakOn, today } from "../../saves/days.js";
import { levelOf, USUAL_LEVELS } from "../../saves/path/own-difficulty.js";
import { firstSolves } from "../../saves/solves/solves.js";
import { followWaking } from "../../widgets/path/woken.js";

const MOST_PENNANTS = 30;
/** The left edge of the house of each difficulty. They grow outwards from the road. */
const PLOTS = [150, 228, 120, 258, 90, 288, 60, 318, 30, 348];
const STREET = 178;

export function todaysState() {
  followWaking();
  const streak = streakOn(today());
  const facts = [
    chartSolve(dailyId(today())) && t("Solved"),
    streak > 0 ? tn("{count} day in a row", "{count} days in a row", streak) : t("No streak yet"),
  ];
  return h("small", {}, facts.filter(Boolean).join(" · "));
}

/** @param {number} x @param {number} n */
function house(x, n) {
  const [foot, tall] = [STREET - (n >> 1) ** 1.6, 8 + n];
  return svg(
    "g",
    { class: "house" },
    svg("path", { class: "stone", d: `M${x} ${foot}v${-tall}h22v${tall}z` }),
    svg("path", { class: "roof", d: `M${x - 2} ${foot - tall}l13-9 13 9z` }),
    svg("path", { class: "light", d: `M${x + 9} ${foot}v-6h4v6z` }),
  );
}

/** They hang from the middle outwards, on a line over the castle. @param {number} n */
function pennant(n) {
  const x = 200 + (n % 2 ? -1 : 1) * (6.5 + 13 * (n >> 1));
  const y = 128 - (x - 200) ** 2 / 900;
  return svg("path", {
    class: `pennant ${n % 4 < 2 ? "roof" : "leaf"}`,
    d: `M${x - 5} ${y}h10l-5 10z`,
  });
}

/** A house for each difficulty up to the hardest solved, and a pennant for each day in a row. */
export function grounds() {
  followWaking();
  const hardest = firstSolves().reduce(
    (most, { id, difficulty }) =>
      Math.max(most, difficulty ?? USUAL_LEVELS[levelOf(id) - 1]?.difficulty ?? 0),
    0,
  );
  const days = Math.min(streakOn(today()), MOST_PENNANTS);
  const pennants = Array.from({ length: days }, (_, n) => pennant(n));
  return svg("g", { class: "grounds" }, ...pennants, ...PLOTS.slice(0, hardest).map(house));
}
