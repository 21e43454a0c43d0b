// The charts and the daily boards with their answers, as the static site ships them.
// tools/site/ready.py writes these files.

import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { askServer, unlessAway } from "../platform/server.js";
import { t } from "../platform/words.js";
/** @import {Cell, Puzzle} from "../board/types.js" */
import { readLinkText } from "../saves/link-text.js";
import { carryOut } from "../shell/notices.js";

/** @type {Record<string, Cell>} */
const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };
/** By shelf or month. @type {Map<string, Record<string, [string, Cell, string]>>} */
const fetched = new Map();

/** @param {string} day */
export const isShipped = (day) => day <= (document.documentElement.dataset.lastDay ?? "");

/**
 * @param {string} id as in `4x4-01` or `daily-2030-01-31` @param {AbortSignal} signal
 */
export async function staticChart(id, signal) {
  const shelf = id.replace(/-\d+$/, "");
  const charts = fetched.get(shelf) ?? (await askServer(`ready/${shelf}.json`, { signal }));
  fetched.set(shelf, charts);
  if (!charts[id]) throw new Refusal(t("There is no such chart."));
  const [text, start, steps] = charts[id];
  let [row, column] = start;
  /** @type {Cell[]} */
  const solution = [start];
  for (const step of steps) {
    [row, column] = [row + STEPS[step][0], column + STEPS[step][1]];
    solution.push([row, column]);
  }
  return { puzzle: /** @type {Puzzle} */ (readLinkText(text)), solution };
}

/**
 * With its answer, so a server counts it as help.
 * @type {(day: string, signal: AbortSignal) => Promise<{puzzle: Puzzle, solution: Cell[]}>}
 */
export const dailyBoard = (day, signal) =>
  isShipped(day) ? staticChart(`daily-${day}`, signal) : ask("deal", { date: day }, { signal });

/**
 * So that a hint needs no engine, whichever release began the game.
 * @param {string} id @param {import("../play/types.js").Play} play
 */
export function addAnswer(id, { game: { kept }, signal }) {
  if (kept.now.solution) return;
  carryOut(async () => {
    const solution = (await unlessAway(staticChart(id, signal)))?.solution;
    if (solution) kept.save({ solution });
  });
}
