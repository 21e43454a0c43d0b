// A daily result to pass on. It holds nothing of the board.

import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { sentences, t, tn } from "../../platform/words.js";
import { chartSolve } from "../../saves/attempts.js";
import { dailyId, dayWords, today } from "../../saves/days.js";
import { paceOf } from "../../saves/solves/pace.js";
import { findReview, reviewOf } from "../../saves/solves/reviews.js";
import { openDialog } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { helpWords } from "../../widgets/solve-words.js";
import { timeWords } from "../../widgets/time.js";

const [PARTS, BARS] = [8, "▁▂▃▅▆▇"];
const COPYING = {
  heading: t("Your result"),
  copy: t("Copy the result"),
  copied: t("The result is copied."),
  selected: t("The result is selected: copy it from there."),
  sentAs: /** @type {const} */ ("text"),
};

/** @param {number} days */
const streakWords = (days) => tn("Streak: {count} day.", "Streak: {count} days.", days);

/** @param {number} days */
export const streakLine = (days) => days > 0 && h("p", {}, streakWords(days));

/** @param {string} day @param {number} streak */
export const shareCommand = (day, streak) => ({
  label: t("Share result"),
  icon: ICONS.share,
  run: () => share(day, streak),
});

/** @param {string} day */
function resultWords(day) {
  const { seconds, help: used } = chartSolve(dailyId(day)) ?? {};
  const time = timeWords(seconds ?? 0);
  const values = { day: dayWords(day), time, help: helpWords(used ?? {}) };
  if (!used) return t("Castle Wall daily, {day}: solved in {time}.", values);
  return values.help
    ? t("Castle Wall daily, {day}: solved in {time} with {help}.", values)
    : t("Castle Wall daily, {day}: solved in {time} with no help.", values);
}

/**
 * A bar for each eighth of the wall, taller where it took longer. It tells nothing of the board,
 * not even the length of its wall. "" once the solve's moves are gone.
 * @param {string} day
 */
function paceRow(day) {
  const solve = chartSolve(dailyId(day));
  const review = solve && findReview(reviewOf(solve) ?? "");
  if (!review?.moves.tenths) return "";
  const { points } = paceOf(review);
  const { right: all } = points[points.length - 1];
  const reached = (/** @type {number} */ part) =>
    points.find(({ right }) => right * PARTS >= part * all)?.seconds ?? 0;
  const times = Array.from({ length: PARTS }, (_, n) => reached(n + 1) - reached(n));
  const longest = Math.max(...times) || 1;
  return times.map((time) => BARS[Math.round(((BARS.length - 1) * time) / longest)]).join("");
}

/** @param {string} day */
export function paceLine(day) {
  const row = paceRow(day);
  return (
    row && h("p", { class: "pace-row", role: "img", "aria-label": t("The pace of the solve") }, row)
  );
}

/** @param {string} day @param {number} streak */
async function share(day, streak) {
  const { copyRow } = await load(import("../../share/rows.js"), "share/share.css");
  const parts = [
    resultWords(day),
    paceRow(day),
    streak && streakWords(streak),
    new URL(day < today() ? `#/daily/${day}` : "#/daily", location.href),
  ];
  const text = sentences(...parts);
  const row = copyRow(
    COPYING,
    { text, notes: [t("It gives nothing of the board away.")] },
    "primary",
  );
  openDialog(t("Share your result"), h("p", {}, text), row);
}
