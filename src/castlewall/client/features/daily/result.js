// A daily result to pass on. It holds nothing of the board.

import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { sentences, t, tn } from "../../platform/words.js";
import { chartGame, finishOf } from "../../play/attempt/attempts.js";
import { timeWords } from "../../play/clock.js";
import { dayWords, idOf, today } from "../../play/days.js";
import { helpWords } from "../../play/help.js";
import { openDialog } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";

const COPYING = {
  heading: t("It gives nothing of the board away"),
  copy: t("Copy the result"),
  copied: t("The result is copied."),
  selected: t("The result is selected: copy it from there."),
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
  const time = timeWords((finishOf(idOf(day))?.milliseconds ?? 0) / 1000);
  const used = chartGame(idOf(day))?.now.help;
  const values = { day: dayWords(day), time, help: helpWords(used ?? {}) };
  if (!used) return t("Castle Wall daily, {day}: solved in {time}.", values);
  return values.help
    ? t("Castle Wall daily, {day}: solved in {time} with {help}.", values)
    : t("Castle Wall daily, {day}: solved in {time} with no help.", values);
}

/** @param {string} day @param {number} streak */
async function share(day, streak) {
  const { copyRow } = await load(import("../../play/share-parts.js"), "play/share.css");
  const parts = [
    resultWords(day),
    streak && streakWords(streak),
    new URL(day < today() ? `#/daily/${day}` : "#/daily", location.href),
  ];
  const text = sentences(...parts);
  const row = copyRow(COPYING, { text, notes: [] }, "primary");
  openDialog(t("Share your result"), h("p", {}, text), row);
}
