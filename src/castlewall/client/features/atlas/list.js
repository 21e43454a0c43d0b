// The atlas: four shelves of charts, with their records. #/atlas/ID opens it at that chart.

import { fill, h } from "../../platform/dom.js";
/** @import {ChartRecord, Standing} from "../../play/attempt/records.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { hasServer } from "../../platform/host.js";
import { t } from "../../platform/words.js";
import { attemptAt, finishOf } from "../../play/attempt/attempts.js";
import { nameForm } from "../../play/attempt/name-form.js";
import { adopt, askRecords, catchUp } from "../../play/attempt/records.js";
import { tile } from "../../play/attempt/tile.js";
import { exactTime, holder, whyLocal } from "../../play/attempt/words.js";
import { ICONS, icon } from "../../shell/icons.js";
import { IDS, SHELVES } from "./shelves.js";

const CROWN = "M4 18h16l1-11-5 4-4-7-4 7-5-4z";

/** @typedef {Map<string, ChartRecord | null> | null} Records Null when they cannot be reached. */

/** @param {AbortSignal} signal @returns {Promise<Records>} */
async function fetchRecords(signal) {
  await catchUp(IDS);
  /** @type {{charts: (Standing & {id: string})[], reachable: boolean} | null} */
  const atlas = await askRecords("atlas", { signal });
  if (!atlas?.reachable) return null;
  for (const chart of atlas.charts) adopt(chart.id, chart);
  return new Map(atlas.charts.map(({ id, record }) => [id, record]));
}

/** @param {PageContext} context */
export async function page({ parts: [last], signal }) {
  const element = h("div", { class: "page atlas" });

  async function draw() {
    const records = await fetchRecords(signal);
    const nameless = [...(records?.values() ?? [])].some((record) => record?.yours && !record.name);
    const away = t("The records cannot be reached. You can play, but your times will stay local.");
    fill(
      element,
      h("h1", {}, t("The atlas")),
      h("p", { class: "soft" }, ...introduction()),
      hasServer && !records && h("p", { class: "card" }, away),
      nameless && h("div", { class: "card" }, nameForm(draw)),
      ...SHELVES.map((each) => shelf(each, records)),
    );
  }

  function shown() {
    const card = [...element.querySelectorAll("a")].find(({ hash }) => hash === `#/chart/${last}`);
    card?.focus();
  }

  await draw();
  return { title: t("Atlas"), element, shown };
}

function introduction() {
  if (!hasServer)
    return [t("The clock starts when you pick a chart, and your first time is kept.")];
  return [
    t("The clock starts when you pick a chart, and only a first attempt can set its record."),
    " ",
    h("a", { href: "#/guide/records" }, t("About records")),
  ];
}

/** @param {typeof SHELVES[number]} shelf @param {Records} records */
function shelf({ size, ids, ...shape }, records) {
  const solved = ids.filter(finishOf).length;
  const cards = ids.map((id, n) => {
    const name = twoWays("b", `${n + 1}`, t("{size} chart {number}", { size, number: n + 1 }));
    const link = h("a", { class: "card chart", href: `#/chart/${id}` }, tile(id, shape), name);
    link.append(ownLine(id), ...(records ? recordLines(records.get(id)) : []));
    return h("li", {}, link);
  });
  return h(
    "section",
    {},
    h(
      "header",
      {},
      h("h2", {}, size),
      h("progress", { max: ids.length, value: solved, "aria-hidden": "true" }),
      h("small", {}, t("{solved} of {all} solved", { solved, all: ids.length })),
    ),
    h("ol", { class: "charts" }, ...cards),
  );
}

/**
 * Short for the eye, which has the card's layout and icons, and whole for a screen reader.
 * @param {"b" | "span"} tag @param {string} seen @param {string} heard
 */
const twoWays = (tag, seen, heard) =>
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
