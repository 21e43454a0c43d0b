// A chart's card: its ground or the player's wall, their time, and its record.

/** @import {Child} from "../../platform/dom.js" */
/** @import {ChartRecord} from "../../play/attempt/records.js" */
import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { attemptAt } from "../../play/attempt/attempts.js";
import { exactTime, holder, whyLocal } from "../../play/attempt/words.js";
import { ICONS, icon } from "../../shell/icons.js";

/** @typedef {Map<string, ChartRecord | null> | null} Records Null where there are none to show. */

const CROWN = "M4 18h16l1-11-5 4-4-7-4 7-5-4z";

/** @param {string} id @param {Child[]} face @param {Records} records */
export function card(id, face, records) {
  const lines = [ownLine(id), ...(records ? recordLines(records.get(id)) : [])];
  return h("li", {}, h("a", { class: "card chart", href: `#/chart/${id}` }, ...face, ...lines));
}

/**
 * Short for the eye, which has the card's layout and icons, and whole for a screen reader.
 * @param {"b" | "span"} tag @param {string} seen @param {string} heard
 */
export const twoWays = (tag, seen, heard) =>
  h(tag, {}, h("span", { "aria-hidden": "true" }, seen), h("span", { class: "unseen" }, heard));

/** @param {string} id */
function ownLine(id) {
  const attempt = attemptAt(id).read();
  if (!attempt?.finish) return h("small", {}, attempt ? t("Begun") : t("Unsolved"));
  const { milliseconds, cause } = attempt.finish;
  const [exact, local] = [exactTime(milliseconds), whyLocal(cause)];
  const time = local ? t("{time} local", { time: exact }) : exact;
  return h(
    "small",
    { class: "own", title: local || undefined },
    icon(ICONS.tick),
    twoWays("span", time, t("Your time {time}", { time })),
  );
}

/** @param {ChartRecord | null | undefined} record */
function recordLines(record) {
  if (!record) return [h("small", {}, t("No record"))];
  const time = exactTime(record.milliseconds);
  const look = { class: record.yours && "yours" };
  return [
    h("small", look, icon(CROWN), twoWays("span", time, t("Record {time}", { time }))),
    h("small", look, holder(record)),
  ];
}
