// A chart of the atlas or of the collection, at #/chart/ID.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { hasServer } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { chartScreen } from "../../ranked/chart-screen.js";
import { addAnswer, staticChart } from "../../ranked/static-charts.js";
import { chartSolve } from "../../saves/attempts.js";
import { fetchCollection, SHELVES } from "./shelves.js";

/** @param {PageContext} context */
export async function page(context) {
  const [id] = context.parts;
  const { title, shelf, difficulty, techniques } =
    smallChart(id) ?? (await namedChart(id, context.signal));
  const chart = {
    id,
    title,
    shelf,
    tap: difficulty ? undefined : /** @type {const} */ ("link"),
    up: { label: t("Back to the atlas"), href: `#/atlas/${id}` },
    fetchClues: (/** @type {AbortSignal} */ signal) => cluesOf(id, signal),
    onward: () => ({ next: !difficulty && nextAfter(id) }),
  };
  const play = await chartScreen(chart, context);
  if (!hasServer) addAnswer(id, play);
  if (difficulty) {
    // The statistics group the collection's boards by difficulty, and a review goes by the name.
    const puzzle = { ...play.game.puzzle, title };
    play.game.kept.save({ puzzle, rating: { difficulty, techniques } });
  }
  return play;
}

/** @param {string} id */
function smallChart(id) {
  const shelf = SHELVES.find(({ ids }) => ids.includes(id));
  if (!shelf) return null;
  const title = t("Chart {number}", { number: shelf.ids.indexOf(id) + 1 });
  return { title, difficulty: null, techniques: [], shelf: shelf.size };
}

/** @param {string} id @param {AbortSignal} signal */
async function namedChart(id, signal) {
  const boards = await fetchCollection(signal);
  const board = boards.find((each) => each.id === id);
  if (!board) throw new Refusal(t("There is no such chart."));
  const { name: title, difficulty, techniques } = board;
  return { title, difficulty, techniques, shelf: t("Collection") };
}

/** The installed game keeps this list. @param {string} id @param {AbortSignal} signal */
async function cluesOf(id, signal) {
  if (!hasServer) return (await staticChart(id, signal)).puzzle;
  /** @type {{id: string, puzzle: Puzzle}[]} */
  const charts = await askServer("app/atlas/charts", { signal });
  return charts.filter((chart) => chart.id === id)[0].puzzle;
}

/** @param {string} id */
function nextAfter(id) {
  const ids = SHELVES.flatMap((shelf) => shelf.ids);
  const at = ids.indexOf(id);
  const next = [...ids.slice(at + 1), ...ids.slice(0, at)].find((each) => !chartSolve(each));
  const why = t("{solved} of {count} solved", {
    solved: ids.filter(chartSolve).length,
    count: ids.length,
  });
  return Boolean(next) && { command: { label: t("Next chart"), href: `#/chart/${next}` }, why };
}
