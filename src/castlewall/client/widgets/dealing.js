// Has the engine deal a board, and keeps it.

/** @import {Dealt, Kept, Recipe} from "../saves/types.js" */
import { ask } from "../platform/engine.js";
import { pageSignal } from "../platform/signals.js";
import { t } from "../platform/words.js";
import { isKnown, keepGame } from "../saves/games.js";
import { waitFor } from "../shell/waiting.js";

/** A small size has few boards, and a ready one of the static site may be here from an import. */
const MOST_DEALS = 15;

/**
 * One that the player has not had, if there is one.
 * @type {(collection: string, asked: {level: number} | Partial<Recipe>, signal: AbortSignal) =>
 *   Promise<Kept>}
 */
export async function deal(collection, asked, signal) {
  for (let tries = 1; ; tries++) {
    /** @type {Dealt & {difficulty: number, techniques?: string[]}} */
    const { difficulty, techniques, ...dealt } = await ask("deal", asked, { signal });
    if (tries < MOST_DEALS && isKnown(collection, dealt.puzzle)) continue;
    const game = keepGame(collection, {
      ...dealt,
      rating: techniques && { difficulty, techniques },
    });
    if (!("level" in asked)) game.save({ recipe: asked });
    return game;
  }
}

/**
 * Before the page is left, so that a refusal leaves the board in hand.
 * @param {string} collection @param {Parameters<typeof deal>[1]} asked
 */
export const dealAhead = (collection, asked, until = /** @type {AbortSignal} */ (pageSignal())) =>
  waitFor(t("Building your board"), until, (signal) => deal(collection, asked, signal));
