// The fixed boards, which can be listed without their clues and with no server.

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
 * @property {string | null} technique
 */

export const SHELVES = Object.entries({ "4x4": 8, "5x4": 16, "5x5": 24, "6x5": 48 }).map(
  ([name, count]) => {
    const [width, height] = name.split("x").map(Number);
    const ids = Array.from(
      { length: count },
      (_, n) => `${name}-${String(n + 1).padStart(2, "0")}`,
    );
    return { size: `${width}×${height}`, width, height, ids };
  },
);

/** From the easiest. @type {(signal: AbortSignal) => Promise<Named[]>} */
export const fetchCollection = async (signal) => {
  /** @type {Named[]} */
  const boards = await askServer("app/client/features/atlas/collection.json", { signal });
  return boards.map((board) => ({ ...board, name: translatedName(board.name) }));
};
