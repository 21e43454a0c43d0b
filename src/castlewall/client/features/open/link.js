// Our own link, #/board/…, which holds the board. The server reads it, as it does every format.

import { askServer } from "../../platform/server.js";
import { keepOpened } from "../../play/opened-boards.js";
import { playOpened } from "./opened.js";

/** @param {import("../../shell/types.js").PageContext} context */
export async function page({ signal }) {
  const opened = await askServer("app/open", { body: { text: location.href }, signal });
  return playOpened(keepOpened(opened), signal);
}
