// The atlas: four shelves of charts, with their records. #/atlas/ID opens it at that chart.

/** @import {PageContext} from "../../shell/types.js" */
/** @import {Record, Standing} from "./attempts.js" */
import { fill, h } from "../../platform/dom.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { ICONS, icon } from "../../shell/icons.js";
import { adopt, agreeName, attemptAt, catchUp } from "./attempts.js";
import { nameForm } from "./name.js";
import { tile } from "./tile.js";
import { CAUSES, exactTime, holder, SHELVES } from "./words.js";

const CROWN = "M4 18h16l1-11-5 4-4-7-4 7-5-4z";

/** @typedef {Map<string, Record | null> | null} Records Null when they cannot be reached. */

/** @param {AbortSignal} pageSignal */
async function fetchRecords(pageSignal) {
  await catchUp();
  const signal = AbortSignal.any([pageSignal, AbortSignal.timeout(5000)]);
  /** @type {{charts: (Standing & {id: string})[], name: string | null, reachable: boolean} | null} */
  const atlas = await unlessAway(askServer("app/atlas", { signal }));
  if (!atlas?.reachable) return { records: null, nameless: false };
  for (const chart of atlas.charts) adopt(chart.id, chart);
  const holds = atlas.charts.some(({ record }) => record?.yours);
  const name = holds ? await agreeName(atlas.name) : "";
  /** @type {Records} */
  const records = new Map(
    atlas.charts.map(({ id, record }) => [
      id,
      record?.yours ? { ...record, name: name || null } : record,
    ]),
  );
  return { records, nameless: holds && !name };
}

/** @param {PageContext} context */
export async function page({ parts: [last], signal }) {
  const element = h("div", { class: "page atlas" });

  async function draw() {
    const { records, nameless } = await fetchRecords(signal);
    const away = "The records cannot be reached. You can play, but your times will stay local.";
    fill(
      element,
      h("h1", {}, "The atlas"),
      h(
        "p",
        { class: "soft" },
        "The clock starts when you pick a chart, and only a first attempt can set its record. ",
        h("a", { href: "#/guide/records" }, "About records"),
      ),
      !records && h("p", { class: "card" }, away),
      nameless && h("div", { class: "card" }, nameForm(draw)),
      ...SHELVES.map((each) => shelf(each, records)),
    );
  }

  function shown() {
    const card = [...element.querySelectorAll("a")].find(({ hash }) => hash === `#/chart/${last}`);
    card?.focus();
  }

  await draw();
  return { title: "Atlas", element, shown };
}

/** @param {typeof SHELVES[number]} shelf @param {Records} records */
function shelf({ size, ids, ...shape }, records) {
  const solved = ids.filter((id) => attemptAt(id).read()?.finish).length;
  const cards = ids.map((id, n) => {
    const link = h("a", { class: "card chart", href: `#/chart/${id}` }, tile(id, shape));
    link.append(h("b", {}, h("span", { class: "unseen" }, `${size} chart `), `${n + 1}`));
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
      h("small", {}, `${solved} of ${ids.length} solved`),
    ),
    h("ol", { class: "charts" }, ...cards),
  );
}

/** @param {string} id */
function ownLine(id) {
  const attempt = attemptAt(id).read();
  if (!attempt?.finish) return h("small", {}, attempt ? "Begun" : "Unsolved");
  const { milliseconds, cause } = attempt.finish;
  return h(
    "small",
    { class: "own", title: cause ? `It stays local, because ${CAUSES[cause]}.` : undefined },
    icon(ICONS.tick),
    h("span", { class: "unseen" }, "Your time "),
    `${exactTime(milliseconds)}${cause ? " local" : ""}`,
  );
}

/** @param {Record | null | undefined} record */
function recordLines(record) {
  if (!record) return [h("small", {}, "No record")];
  const label = h("span", { class: "unseen" }, "Record ");
  const look = { class: record.yours && "yours" };
  return [
    h("small", look, icon(CROWN), label, exactTime(record.milliseconds)),
    h("small", look, holder(record)),
  ];
}
