// How far the player has come, and the dealing of boards.

/** @import {Level} from "../../play/levels.js" */
import { askServer } from "../../platform/server.js";
import { isObject, Stored } from "../../platform/storage.js";
import { gamesIn, keepGame, tidy } from "../../play/games.js";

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
export async function deal({ number, collection }, signal) {
  const game = keepGame(collection, await askServer(`api/v1/levels/${number}/board`, { signal }));
  tidy(collection);
  return game;
}

/**
 * The board last played there, or else a new one.
 * @param {Level} level
 * @param {AbortSignal} signal
 */
export const gameOf = async (level, signal) => gamesIn(level.collection)[0] ?? deal(level, signal);
