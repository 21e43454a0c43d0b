// The atlas's charts and the daily board, where there is no server to hand them out.

import { ask } from "./engine.js";
import { Refusal } from "./refusal.js";
import { askServer } from "./server.js";
import { t } from "./words.js";

/**
 * A daily board is made by the engine, so it may have to wait for that.
 * @param {string} id as in `4x4-01` or `daily-2026-03-01` @param {{signal?: AbortSignal}} options
 * @returns {Promise<{puzzle: any}>}
 */
export async function staticChart(id, { signal } = {}) {
  if (id.startsWith("daily-")) return ask("daily", { day: id.slice("daily-".length) }, { signal });
  const puzzle = (await askServer("ready/charts.json", { signal }))[id];
  if (!puzzle?.clues) throw new Refusal(t("There is no such chart."));
  return { puzzle };
}

/**
 * Known without the engine.
 * @param {string} day as in `2026-03-01` @param {{signal?: AbortSignal}} options
 * @returns {Promise<{width: number, height: number}>}
 */
export async function dailySize(day, { signal } = {}) {
  const fromMonday = await askServer("ready/week.json", { signal });
  return fromMonday[(new Date(day).getUTCDay() + 6) % 7];
}
