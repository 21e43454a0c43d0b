// A chart of the atlas or of the collection, at #/chart/ID.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { hasServer } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { staticChart } from "../../platform/static-charts.js";
import { t } from "../../platform/words.js";
import { finishOf } from "../../play/attempt/attempts.js";
import { chartScreen } from "../../play/attempt/chart-screen.js";
import { ICONS } from "../../shell/icons.js";
import { fetchCollection, SHELVES } from "./shelves.js";

/** @param {PageContext} context */
export async function page(context) {
  const [id] = context.parts;
  const { title, shelf, ids, difficulty } =
    smallChart(id) ?? (await namedChart(id, context.signal));
  const chart = {
    id,
    title,
    shelf,
    up: { label: t("Back to the atlas"), href: `#/atlas/${id}` },
    fetchClues: (/** @type {AbortSignal} */ signal) => cluesOf(id, signal),
    onward: () => ({ action: nextAfter(id, ids) }),
  };
  const play = await chartScreen(chart, context);
  if (difficulty) {
    // The statistics group the collection's boards by difficulty, and a review goes by the name.
    const puzzle = { ...play.game.now.puzzle, title };
    play.game.save({ puzzle, rating: { difficulty, techniques: [] } });
  }
  return play;
}

/** @param {string} id */
function smallChart(id) {
  const shelf = SHELVES.find(({ ids }) => ids.includes(id));
  if (!shelf) return null;
  const title = t("Chart {number}", { number: shelf.ids.indexOf(id) + 1 });
  return { title, difficulty: null, shelf: shelf.size, ids: SHELVES.flatMap(({ ids }) => ids) };
}

/** @param {string} id @param {AbortSignal} signal */
async function namedChart(id, signal) {
  const boards = await fetchCollection(signal);
  const board = boards.find((each) => each.id === id);
  if (!board) throw new Refusal(t("There is no such chart."));
  const { name: title, difficulty } = board;
  return { title, difficulty, shelf: t("Collection"), ids: boards.map((each) => each.id) };
}

/** The installed game keeps this list. @param {string} id @param {AbortSignal} signal */
async function cluesOf(id, signal) {
  if (!hasServer) return (await staticChart(id, { signal })).puzzle;
  /** @type {{id: string, puzzle: Puzzle}[]} */
  const charts = await askServer("app/atlas/charts", { signal });
  return charts.filter((chart) => chart.id === id)[0].puzzle;
}

/** @param {string} id @param {string[]} ids */
function nextAfter(id, ids) {
  const at = ids.indexOf(id);
  const next = [...ids.slice(at + 1), ...ids.slice(0, at)].find((each) => !finishOf(each));
  if (!next) return { label: t("See the atlas"), icon: ICONS.map, href: "#/atlas" };
  return { label: t("Next chart"), icon: ICONS.onward, href: `#/chart/${next}` };
}
