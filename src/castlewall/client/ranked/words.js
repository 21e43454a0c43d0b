// Times, records and the causes for which an attempt is unranked, in words.

import { h } from "../platform/dom.js";
/** @import {Command} from "../shell/types.js" */
/** @import {Cause} from "../saves/types.js" */
/** @import {ChartRecord} from "./records.js" */
import { hasServer } from "../platform/host.js";
import { sentenceGap, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { timeWords } from "../widgets/time.js";

/** @type {Record<Cause, string>} */
const CAUSES = {
  reloaded: t(
    "This attempt is unranked, because the page was reloaded, or the chart was opened again.",
  ),
  left: t("This attempt is unranked, because you left the chart."),
  "clock-jumped": t(
    "This attempt is unranked, because this device’s clock jumped, as it does after sleep.",
  ),
  suspended: t("This attempt is unranked, because the browser was suspended."),
  paused: t("This attempt is unranked, because it was paused."),
  help: t("This attempt is unranked, because help was used."),
  unreachable: t("This attempt is unranked, because the server could not be reached."),
  "too-fast": t("This attempt is unranked, because it was quicker than a hand can draw."),
  late: t("This attempt is unranked, because it was begun after its day."),
  removed: t("This attempt is unranked, because the host removed the time."),
  unlinked: t("This attempt is unranked here, because this device was unlinked from its player."),
};

/** Nothing where there are no records to miss. @param {Cause | null} [cause] */
export const whyUnranked = (cause) => (hasServer && cause ? CAUSES[cause] : "");

/** Records are close, so they show tenths. @param {number} milliseconds */
export const exactTime = (milliseconds) =>
  t("{time}.{tenths}", {
    time: timeWords(milliseconds / 1000),
    tenths: Math.floor(milliseconds / 100) % 10,
  });

/** @param {{seconds: number | null}} solve */
export const solveTime = ({ seconds }) => exactTime(Math.round((seconds ?? 0) * 1000));

/**
 * Set apart, or a name that runs right to left would reorder its line.
 * @param {ChartRecord} record
 */
export const holder = ({ name, yours }) =>
  h("bdi", {}, name ?? (yours ? t("you") : t("Anonymous")));

/** @param {ChartRecord | null} record @param {Command} topTen */
export function recordLine(record, { label, run }) {
  if (!record) return h("p", {}, t("Nobody has set a record yet."));
  const time = exactTime(record.milliseconds);
  const [before, after] = t("The record is {time}, by {name}.", { time }).split("{name}");
  return h(
    "p",
    {},
    before,
    holder(record),
    after,
    sentenceGap(),
    button({ label, run }, "in-line"),
  );
}
