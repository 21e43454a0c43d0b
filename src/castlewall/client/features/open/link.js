// Our own link, #/board/…, which holds the board. The engine reads it, as it does every format.

/** @import {PageContext} from "../../shell/types.js" */

import { ask } from "../../platform/engine.js";
import { gamesIn, keepGame } from "../../play/games.js";
import { COLLECTION, keepOpened } from "../../play/opened-boards.js";
import { playOpened } from "./opened.js";

/** A link that was read before needs no engine, and so no network. @param {PageContext} context */
export async function page({ signal }) {
  const { hash: link, href: text } = location;
  const known = gamesIn(COLLECTION).find(({ now }) => now.link === link);
  const game = known
    ? keepGame(COLLECTION, known.now, known.id)
    : keepOpened(await ask("open", { text }, { signal }));
  game.save({ link });
  return playOpened(game, signal);
}
