// A chart's card: its ground or the player's wall, their time, and its record.

/** @import {Child} from "../../platform/dom.js" */
/** @import {ChartRecord} from "../../ranked/records.js" */
/** @import {Around} from "../../ranked/top-ten.js" */
/** @import {Command} from "../../shell/types.js" */
import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { CROWN, topTen } from "../../ranked/top-ten.js";
import { exactTime, holder, solveTime, whyUnranked } from "../../ranked/words.js";
import { attemptAt, chartSolve } from "../../saves/attempts.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";

/** @typedef {Map<string, ChartRecord | null> | null} Records Null where there are none to show. */
/** @typedef {{records: () => Records} & Around} Atlas */

/** @param {string} id @param {string} title @param {Child[]} face @param {Atlas} atlas */
export function card(id, title, face, atlas) {
  const none = () => atlas.records()?.get(id) === null && h("small", {}, t("No record"));
  function best() {
    const record = atlas.records()?.get(id);
    return record && recordButton(record, topTen(id, title, atlas));
  }
  const way = h(
    "a",
    { class: "card chart", href: `#/chart/${id}` },
    ...face,
    () => ownLine(id),
    none,
  );
  return h("li", {}, way, best);
}

/**
 * Short for the eye, which has the card's layout and icons, and whole for a screen reader.
 * @param {"b" | "span"} tag @param {string} seen @param {string} heard
 */
export const twoWays = (tag, seen, heard) =>
  h(tag, {}, h("span", { "aria-hidden": "true" }, seen), h("span", { class: "unseen" }, heard));

/** @param {string} id */
function ownLine(id) {
  const solve = chartSolve(id);
  if (!solve) return h("small", {}, attemptAt(id) ? t("Begun") : t("Unsolved"));
  const [exact, unranked] = [solveTime(solve), whyUnranked(solve.unranked)];
  const time = unranked ? t("{time} unranked", { time: exact }) : exact;
  return h(
    "small",
    { class: "own", title: unranked || undefined },
    icon(ICONS.tick),
    twoWays("span", time, t("Your time {time}", { time })),
  );
}

/**
 * Apart from the card's link, so that a look at the times starts no clock.
 * @param {ChartRecord} record @param {Command} topTen
 */
function recordButton(record, { label, run }) {
  const time = exactTime(record.milliseconds);
  const element = button({ label, run }, record.yours ? "record yours" : "record");
  element.prepend(
    h("small", {}, icon(CROWN), twoWays("span", time, t("Record {time}", { time }))),
    h("small", {}, holder(record)),
  );
  return element;
}
