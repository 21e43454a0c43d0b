// The atlas's charts, where there is no server to hand them out.

import { Refusal } from "./refusal.js";
import { askServer } from "./server.js";
import { t } from "./words.js";

/**
 * @param {string} id as in `4x4-01` @param {{signal?: AbortSignal}} options
 * @returns {Promise<{puzzle: any}>}
 */
export async function staticChart(id, { signal } = {}) {
  const puzzle = (await askServer("ready/charts.json", { signal }))[id];
  if (!puzzle?.clues) throw new Refusal(t("There is no such chart."));
  return { puzzle };
}
