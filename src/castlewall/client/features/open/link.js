// Our own link, #/board/…, which holds the board. The engine reads it, as it does every format.

import { ask } from "../../platform/engine.js";
import { keepOpened } from "../../play/opened-boards.js";
import { playOpened } from "./opened.js";

/** @param {import("../../shell/types.js").PageContext} context */
export async function page({ signal }) {
  const opened = await ask("open", { text: location.href }, { signal });
  return playOpened(keepOpened(opened), signal);
}
