// How far the player has come, and the dealing of boards.

/** @import {Game} from "../../play/types.js" */
/** @import {Level} from "../../play/levels.js" */

import { ask } from "../../platform/engine.js";
import { t } from "../../platform/words.js";
import { findGame, fingerprint, gamesIn, keepDealt } from "../../play/games.js";
import { isSolved, solvedLevels } from "../../play/levels.js";
import { putAside } from "../../play/put-aside.js";
import { waitFor } from "../../shell/waiting.js";

/** @param {Level} level */
export const isReached = ({ number }) => number === 1 || isSolved({ number: number - 1 });

/** @param {Level} level */
export const markSolved = ({ number }) =>
  solvedLevels.update((was) => ({ ...was, [number]: true }));

/** @type {(level: Level, signal: AbortSignal) => Promise<Game>} */
async function deal(level, signal) {
  const dealt = await ask("deal", { level: level.number }, { signal });
  // A ready board of the static site may be here already, from an import.
  const known = findGame(level.collection, fingerprint(dealt.puzzle));
  return known ? deal(level, signal) : keepDealt(level.collection, dealt);
}

/**
 * The board last played there, or else a new one.
 * @param {Level} level
 * @param {AbortSignal} signal
 */
export const gameOf = async (level, signal) => gamesIn(level.collection)[0] ?? deal(level, signal);

/**
 * Deal before the page is left, so that a refusal leaves the board in hand.
 * @type {(level: Level, pageSignal: AbortSignal, left?: Game) => Promise<void>}
 */
export async function dealAnother(level, pageSignal, left) {
  await waitFor(t("Building your board"), pageSignal, (signal) => deal(level, signal));
  putAside(left);
}
