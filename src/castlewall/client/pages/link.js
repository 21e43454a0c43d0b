// Our own link, #/board/…, which holds the board. The server reads it, as it does every format.

import { ask } from "../shell/server.js";
import { playOpened } from "./opened.js";
import { keepOpened } from "./shelf.js";

/** @param {import("../shell/types.js").Visit} visit */
export async function page({ signal }) {
  const opened = await ask("app/open", { body: { text: location.href }, signal });
  return playOpened(keepOpened(opened), signal);
}
