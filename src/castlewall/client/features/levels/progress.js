// How far the player has come, and the board of each level.

/** @import {Kept} from "../../saves/types.js" */
/** @import {Level} from "../../saves/levels.js" */

import { putAside } from "../../play/put-aside.js";
import { gamesIn } from "../../saves/games.js";
import { isSolved } from "../../saves/levels.js";
import { deal, dealAhead } from "../../widgets/dealing.js";

/** @param {Level} level */
export const isReached = ({ number }) => number === 1 || isSolved({ number: number - 1 });

/** The board last played, or else a new one. @param {Level} level @param {AbortSignal} signal */
export const gameOf = async ({ collection, number }, signal) =>
  gamesIn(collection)[0] ?? deal(collection, { level: number }, signal);

/** @type {(level: Level, signal: AbortSignal, left: Kept) => Promise<void>} */
export async function dealAnother({ collection, number }, signal, left) {
  await dealAhead(collection, { level: number }, signal);
  putAside(left);
}
