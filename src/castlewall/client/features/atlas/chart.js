// A chart of the atlas, at #/chart/ID.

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
import { IDS, SHELVES } from "./shelves.js";

/** @param {PageContext} context */
export function page(context) {
  const [id] = context.parts;
  const shelf = SHELVES.find(({ ids }) => ids.includes(id));
  if (!shelf) throw new Refusal(t("There is no such chart."));
  const chart = {
    id,
    title: t("Chart {number}", { number: shelf.ids.indexOf(id) + 1 }),
    shelf: shelf.size,
    up: { label: t("Back to the atlas"), href: `#/atlas/${id}` },
    fetchClues: (/** @type {AbortSignal} */ signal) => cluesOf(id, signal),
    onward: () => ({ action: nextAfter(id) }),
  };
  return chartScreen(chart, context);
}

/** The installed game keeps this list. @param {string} id @param {AbortSignal} signal */
async function cluesOf(id, signal) {
  if (!hasServer) return (await staticChart(id, { signal })).puzzle;
  /** @type {{id: string, puzzle: Puzzle}[]} */
  const charts = await askServer("app/atlas/charts", { signal });
  return charts.filter((chart) => chart.id === id)[0].puzzle;
}

/** @param {string} id */
function nextAfter(id) {
  const at = IDS.indexOf(id);
  const next = [...IDS.slice(at + 1), ...IDS.slice(0, at)].find((each) => !finishOf(each));
  if (!next) return { label: t("See the atlas"), icon: ICONS.map, href: "#/atlas" };
  return { label: t("Next chart"), icon: ICONS.onward, href: `#/chart/${next}` };
}
