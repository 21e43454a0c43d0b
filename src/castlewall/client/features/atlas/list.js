// The atlas: four shelves of small charts, then the collection. #/atlas/ID opens it at that chart.

/** @import {Standing} from "../../play/attempt/records.js" */
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Atlas, Records} from "./card.js" */
/** @import {Named} from "./shelves.js" */
import { fill, h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { load } from "../../platform/load.js";
import { sentenceGap, t, tn } from "../../platform/words.js";
import { attempted, finishOf } from "../../play/attempt/attempts.js";
import { nameForm } from "../../play/attempt/name-form.js";
import { adopt, askRecords, catchUp } from "../../play/attempt/records.js";
import { tile } from "../../play/attempt/tile.js";
import { difficultyWords } from "../../play/difficulty.js";
import { SYMMETRIES, THEMES } from "../../play/kinds.js";
import { button } from "../../shell/controls.js";
import { card, twoWays } from "./card.js";
import { fetchCollection, SHELVES } from "./shelves.js";

/** @param {AbortSignal} signal @returns {Promise<Records>} */
async function fetchRecords(signal) {
  await catchUp(attempted().filter((id) => !id.startsWith("daily-")));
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
    const [records, boards, { NAMES }] = await Promise.all([
      fetchRecords(signal),
      fetchCollection(signal),
      load(import("../../play/techniques.js")),
    ]);
    const nameless = [...(records?.values() ?? [])].some((record) => record?.yours && !record.name);
    const away = t("The records cannot be reached. You can play, but your times will be unranked.");
    const atlas = { records, signal, onNamed: draw };
    const collection = collectionSection(boards, NAMES, atlas);
    fill(
      element,
      h("h1", {}, t("The atlas")),
      h("p", { class: "soft" }, ...introduction()),
      h("div", { class: "actions" }, wayTo(collection, boards.length)),
      hasServer && !records && h("p", { class: "card" }, away),
      nameless && h("div", { class: "card" }, nameForm(draw)),
      ...SHELVES.map((each) => shelfSection(each, atlas)),
      collection,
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
  if (!hasServer) {
    return [t("The clock starts when you pick a chart, and your first time is kept.")];
  }
  return [
    t("The clock starts when you pick a chart, and only a first attempt can set its record."),
    sentenceGap(),
    h("a", { href: "#/guide/records" }, t("About records")),
  ];
}

/** @param {HTMLElement} collection @param {number} count */
function wayTo(collection, count) {
  function run() {
    collection.querySelector("h2")?.focus({ preventScroll: true });
    collection.scrollIntoView();
  }
  const label = tn("To the {count} full-size board", "To the {count} full-size boards", count);
  return button({ label, run });
}

/** @param {string} title @param {string[]} ids */
function heading(title, ids) {
  const solved = ids.filter(finishOf).length;
  return h(
    "header",
    {},
    h("h2", { tabindex: -1 }, title),
    h("progress", { max: ids.length, value: solved, "aria-hidden": "true" }),
    h("small", {}, t("{solved} of {all} solved", { solved, all: ids.length })),
  );
}

/** @param {typeof SHELVES[number]} shelf @param {Atlas} atlas */
function shelfSection({ size, ids, ...shape }, atlas) {
  const cards = ids.map((id, n) => {
    const title = t("{size} chart {number}", { size, number: n + 1 });
    return card(id, title, [tile(id, shape), twoWays("b", `${n + 1}`, title)], atlas);
  });
  return h("section", {}, heading(size, ids), h("ol", { class: "charts" }, ...cards));
}

/** @param {Named[]} boards @param {Record<string, string>} techniques @param {Atlas} atlas */
function collectionSection(boards, techniques, atlas) {
  const cards = boards.map((board) => {
    const { id, name, side, theme, symmetry, technique } = board;
    const kind = [THEMES[theme ?? ""], techniques[technique ?? ""], SYMMETRIES[symmetry ?? ""]];
    const face = [
      tile(id, { width: side, height: side }),
      h("b", {}, `${side}×${side}`),
      h("h3", {}, name),
      h("p", {}, difficultyWords(board)),
      h("p", { class: "soft" }, kind.filter(Boolean).join(" · ")),
    ];
    return card(id, name, face, atlas);
  });
  const ids = boards.map(({ id }) => id);
  return h(
    "section",
    { class: "collection" },
    heading(t("The collection"), ids),
    h("p", { class: "soft" }, t("From the easiest to the hardest, each with an idea of its own.")),
    h("ol", { class: "charts" }, ...cards),
  );
}
