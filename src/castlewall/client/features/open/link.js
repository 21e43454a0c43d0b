// Our own link, #/board/…, which holds the board.

/** @import {PageContext} from "../../shell/types.js" */

import { keepOpened, readOpened } from "./keep.js";
import { playOpened } from "./opened.js";

/** @param {PageContext} context */
export async function page({ signal }) {
  return playOpened(keepOpened(await readOpened(location.hash, 0, signal)), signal);
}
