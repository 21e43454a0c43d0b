// One day's board, which is played as a chart is. A past day's is at #/daily/DAY. Today's is at
// #/daily/DAY/play, so that no link starts a ranked clock unasked.

/** @import {Chart} from "../../ranked/chart-screen.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { hasEngineFiles } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { chartScreen } from "../../ranked/chart-screen.js";
import { addAnswer, dailyBoard, isShipped } from "../../ranked/static-charts.js";
import { dailyId, dayWords, FIRST_DAY, isDay, streakOn, today } from "../../saves/days.js";
import { shareCommand, streakLine } from "./result.js";

/** @param {PageContext} context */
export async function boardPage(context) {
  const [day, mode] = context.parts;
  if (!isDay(day)) throw new Refusal(t("There is no such day."));
  if (day < FIRST_DAY) {
    const first = dayWords(FIRST_DAY, { dateStyle: "long" });
    throw new Refusal(t("The first daily board is that of {day}.", { day: first }));
  }
  // With a mode, the day is the server's, which may be ahead of this device's.
  if (day > today() && !mode) throw new Refusal(t("That day has not come yet."));
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  /** @param {AbortSignal} signal */
  const deal = async (signal) => (await dailyBoard(day, signal)).puzzle;
  /** @type {Chart} */
  const chart = {
    id: dailyId(day),
    title: dayWords(day, { weekday: "short", day: "numeric", month: "short", year }),
    shelf: t("Daily"),
    up: { label: t("Back to the daily board"), href: "#/daily" },
    late: day < today(),
    fetchClues: hasEngineFiles ? deal : undefined,
    onward() {
      const streak = day < today() && !mode ? 0 : streakOn([day, today()].sort()[1]);
      return { action: shareCommand(day, streak), line: streakLine(streak) };
    },
  };
  const play = await chartScreen(chart, context);
  if (isShipped(day)) addAnswer(chart.id, play);
  return play;
}
