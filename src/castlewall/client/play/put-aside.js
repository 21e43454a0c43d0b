// The board that New puzzle has just taken the place of, which the next screen offers back.

/** @import {Game, Play} from "./types.js" */
import { t } from "../platform/words.js";

/** @type {Game | undefined} */
let left;

/** @param {Game} [game] */
export function putAside(game) {
  left = game;
}

/** @type {(play: Play, bringBack: (game: Game) => void) => void} */
export function offerBack(play, bringBack) {
  const game = left;
  left = undefined;
  if (!game || game.id === play.game.id) return;
  play.say(t("A new puzzle."), { label: t("Bring back the last"), run: () => bringBack(game) });
}
