// The atlas: shelves of small charts by size, and of the collection by difficulty, each folded.
// #/atlas/ID opens it at that chart.

/** @import {Standing} from "../../ranked/records.js" */
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Atlas, Records} from "./card.js" */
/** @import {Named} from "./shelves.js" */
import { difficultyWords } from "../../coach/difficulty.js";
import { h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { load } from "../../platform/load.js";
import { distinct, state } from "../../platform/state.js";
import { sentenceGap, t } from "../../platform/words.js";
import { nameForm } from "../../ranked/name-form.js";
import { adopt, exchangeWins } from "../../ranked/records.js";
import { tile } from "../../ranked/tile.js";
import { chartSolve } from "../../saves/attempts.js";
import { SYMMETRIES, THEMES } from "../../widgets/kinds.js";
import { card, twoWays } from "./card.js";
import { fetchCollection, SHELVES } from "./shelves.js";

/** The least and the most difficulty on each shelf of the collection. */
const BANDS = [
  [1, 3],
  [4, 5],
  [6, 7],
  [8, 10],
];
/** The titles of the shelves that are unfolded, which stay so while the tab lives. */
const unfolded = state(/** @type {string[]} */ ([]));

/** @param {AbortSignal} signal @returns {Promise<Records>} */
async function fetchRecords(signal) {
  /** @type {{charts: (Standing & {id: string})[], reachable: boolean} | null} */
  const atlas = await exchangeWins(signal, "atlas");
  if (!atlas?.reachable) return null;
  adopt(...atlas.charts);
  return new Map(atlas.charts.map(({ id, record }) => [id, record]));
}

/** @param {PageContext} context */
export async function page({ parts: [last], signal }) {
  const [first, boards, { NAMES }] = await Promise.all([
    fetchRecords(signal),
    fetchCollection(signal),
    load(import("../../coach/techniques.js")),
  ]);
  const records = state(first);
  const onNamed = async () => records.set(await fetchRecords(signal));
  const isNameless = () =>
    [...(records.get()?.values() ?? [])].some((one) => one?.yours && !one.name);
  const away = t("The records cannot be reached. You can play, but your times will be unranked.");
  const atlas = { records: records.get, signal, onNamed };
  const small = SHELVES.map((each) => smallShelf(each, atlas));
  const large = BANDS.map(([least, most]) => {
    const some = boards.filter(({ difficulty }) => difficulty >= least && difficulty <= most);
    return {
      title: t("Difficulty {least} to {most}", { least, most }),
      ids: some.map(({ id }) => id),
      cards: () => some.map((board) => namedCard(board, NAMES, atlas)),
    };
  }).filter(({ ids }) => ids.length);
  for (const { title, ids } of [...small, ...large]) if (ids.includes(last)) unfold(title, true);
  const element = h(
    "div",
    { class: "page atlas" },
    h("h1", {}, t("The atlas")),
    h("p", { class: "soft" }, ...introduction()),
    () => hasServer && !records.get() && h("p", { class: "card" }, away),
    () => isNameless() && h("div", { class: "card" }, nameForm(onNamed)),
    h("section", {}, h("h2", {}, t("Small charts")), ...small.map(shelf)),
    h("section", { class: "collection" }, h("h2", {}, t("The collection")), ...large.map(shelf)),
  );

  function shown() {
    const card = [...element.querySelectorAll("a")].find(({ hash }) => hash === `#/chart/${last}`);
    card?.focus();
  }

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

/** @param {string} title @param {boolean} open */
function unfold(title, open) {
  const others = unfolded.get().filter((each) => each !== title);
  unfolded.set(open ? [...others, title] : others);
}

/** @param {{title: string, ids: string[], cards: () => HTMLElement[]}} shelf */
function shelf({ title, ids, cards }) {
  const solved = () => ids.filter(chartSolve).length;
  const isOpen = () => distinct(() => unfolded.get().includes(title));
  const ontoggle = (/** @type {Event} */ { target }) =>
    unfold(title, /** @type {HTMLDetailsElement} */ (target).open);
  return h(
    "details",
    { open: isOpen(), ontoggle },
    h(
      "summary",
      {},
      h("b", {}, title),
      h("progress", { max: ids.length, value: solved, "aria-hidden": "true" }),
      h("small", { class: "shelf-count" }, () =>
        t("{solved} of {all} solved", { solved: solved(), all: ids.length }),
      ),
    ),
    () => isOpen() && h("ol", { class: "charts" }, ...cards()),
  );
}

/** @param {typeof SHELVES[number]} shelf @param {Atlas} atlas */
function smallShelf({ size, ids, ...shape }, atlas) {
  const cards = () =>
    ids.map((id, n) => {
      const title = t("{size} chart {number}", { size, number: n + 1 });
      return card(id, title, [tile(id, shape), twoWays("b", `${n + 1}`, title)], atlas);
    });
  return { title: size, ids, cards };
}

/** @param {Named} board @param {Record<string, string>} techniques @param {Atlas} atlas */
function namedCard(board, techniques, atlas) {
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
}
