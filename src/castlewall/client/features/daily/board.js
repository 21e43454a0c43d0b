// One day's board, at #/daily/DAY, which is played as a chart is.

/** @import {Chart} from "../../play/attempt/chart-screen.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { ask } from "../../platform/engine.js";
import { hasEngineFiles } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { chartScreen } from "../../play/attempt/chart-screen.js";
import { dayWords, idOf, isDay, streakOn, today } from "./days.js";
import { shareCommand, streakLine } from "./result.js";

/** @param {PageContext} context */
export function boardPage(context) {
  const [day] = context.parts;
  if (!isDay(day)) throw new Refusal(t("There is no such day."));
  /** @param {AbortSignal} signal */
  const deal = async (signal) => (await ask("deal", { date: day }, { signal })).puzzle;
  /** @type {Chart} */
  const chart = {
    id: idOf(day),
    title: dayWords(day, { weekday: "short", day: "numeric", month: "short" }),
    shelf: t("Daily"),
    up: { label: t("Back to the daily board"), href: "#/daily" },
    late: day < today(),
    fetchClues: hasEngineFiles ? deal : undefined,
    onward(standing) {
      // The server's day may be ahead of this device's.
      const streak = streakOn([day, today()].sort()[1], standing?.streak);
      return { action: shareCommand(day, streak), line: streakLine(streak) };
    },
  };
  return chartScreen(chart, context);
}
