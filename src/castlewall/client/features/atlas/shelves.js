// The fixed boards, which can be listed without their clues and with no server.

import { SHELF_COUNTS } from "../../platform/facts.js";
import { askServer } from "../../platform/server.js";
import { translatedName } from "../../platform/words.js";

/**
 * A board of the collection.
 * @typedef {object} Named
 * @property {string} id
 * @property {string} name
 * @property {number} side
 * @property {number} difficulty
 * @property {string | null} theme
 * @property {string | null} symmetry
 * @property {string | null} technique That it features.
 * @property {string[]} techniques All that it needs.
 */

export const SHELVES = Object.entries(SHELF_COUNTS).map(([name, count]) => {
  const [width, height] = name.split("x").map(Number);
  const ids = Array.from({ length: count }, (_, n) => `${name}-${String(n + 1).padStart(2, "0")}`);
  return { size: `${width}×${height}`, width, height, ids };
});

/** From the easiest. @type {(signal: AbortSignal) => Promise<Named[]>} */
export const fetchCollection = async (signal) => {
  /** @type {Named[]} */
  const boards = await askServer("app/client/features/atlas/collection.json", { signal });
  return boards.map((board) => ({ ...board, name: translatedName(board.name) }));
};
