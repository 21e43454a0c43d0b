// How much of the game the player has yet to be told.

/** @import {Puzzle} from "../board/types.js" */
import { distinct } from "../platform/state.js";
import { namesUnder } from "../platform/storage.js";
import { introduction } from "./notes.js";
import { firstSolves } from "./solves/solves.js";

/** At least this many boards. Years of solves are not read to see that. @param {number} count */
export const hasSolved = (count) =>
  distinct(() => namesUnder("solves/").length >= count || firstSolves().length >= count);

/** They have never won a board. */
export const isNewcomer = () => distinct(() => !hasSolved(1) && !introduction.read()?.won);

export const knowsTheGame = () => hasSolved(5);

/** The levels have none, so an old hand may not have met them. */
export const knowsGrey = () => Boolean(introduction.read()?.grey);

/** @param {Puzzle} puzzle that was won */
export function noteWin({ clues }) {
  const grey = knowsGrey() || clues.some(({ colour }) => colour === "grey");
  if (isNewcomer() || grey !== knowsGrey()) {
    introduction.update((was) => ({ seen: false, ...was, won: true, grey }));
  }
}
