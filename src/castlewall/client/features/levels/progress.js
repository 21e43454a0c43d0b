// The eight levels, how far the player has come, and the dealing of boards.

import { askServer } from "../../platform/server.js";
import { isObject, Stored } from "../../platform/storage.js";
import { gamesOn, keepGame, tidy } from "../../play/games.js";

/** @type {[string, number, string][]} */
const TABLE = [
  ["Courtyard", 6, "First steps"],
  ["Gatehouse", 6, "Fewer clues"],
  ["Bailey", 7, "Longer chains"],
  ["Barbican", 7, "Bottlenecks"],
  ["Rampart", 8, "Wider ground"],
  ["Watchtower", 8, "A first what-if"],
  ["Keep", 9, "More what-ifs"],
  ["Citadel", 10, "All you know"],
];

export const LEVELS = TABLE.map(([name, side, needs], n) => ({
  number: n + 1,
  name,
  size: `${side}×${side}`,
  needs,
  shelf: `level-${n + 1}`,
  href: `#/level/${n + 1}`,
}));

/** @typedef {typeof LEVELS[number]} Level */

/** @type {Stored<Record<number, boolean>>} */
export const solvedLevels = new Stored("levels", isObject);

/** @param {{number: number}} level */
export const isSolved = ({ number }) => Boolean(solvedLevels.read()?.[number]);

/** @param {Level} level */
export const isReached = ({ number }) => number === 1 || isSolved({ number: number - 1 });

/** @param {Level} level */
export const markSolved = ({ number }) =>
  solvedLevels.update((was) => ({ ...was, [number]: true }));

/** @param {Level} level @param {AbortSignal} signal */
export async function deal({ number, shelf }, signal) {
  const game = keepGame(shelf, await askServer(`api/v1/levels/${number}/board`, { signal }));
  tidy(shelf);
  return game;
}

/** The board last played there, or else a new one. @param {Level} level @param {AbortSignal} signal */
export const gameOf = async (level, signal) => gamesOn(level.shelf)[0] ?? deal(level, signal);
