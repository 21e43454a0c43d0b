// A daily result to pass on. It holds nothing of the board.

import { h, plural } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { t } from "../../platform/words.js";
import { timeWords } from "../../play/clock.js";
import { findGame } from "../../play/games.js";
import { helpWords } from "../../play/help.js";
import { openDialog } from "../../shell/dialog.js";
import { attemptAt, SHELF } from "./attempts.js";
import { dayOf, dayWords } from "./words.js";

/** @param {number} days */
export const streakWords = (days) => `Streak: ${plural(days, "day")}.`;

/** @param {string} id @param {number} [streak] */
export async function shareResult(id, streak) {
  const { copyRow } = await load(import("../../play/share.js"), "play/share.css");
  const time = timeWords((attemptAt(id).read()?.finish?.milliseconds ?? 0) / 1000);
  const help = findGame(SHELF, id)?.now.help;
  const text = [
    `Castle Wall daily, ${dayWords(dayOf(id) ?? "")}:`,
    `solved in ${time}${help ? ` with ${helpWords(help) || "no help"}` : ""}.`,
    streak && streakWords(streak),
    new URL("#/daily", location.href).href,
  ]
    .filter(Boolean)
    .join(" ");
  const row = copyRow(
    {
      heading: t("It gives nothing of the board away"),
      copy: t("Copy the result"),
      copied: t("The result is copied."),
      selected: t("The result is selected: copy it from there."),
    },
    { text, notes: [] },
    "primary",
  );
  openDialog("Share your result", h("p", {}, text), row);
}
