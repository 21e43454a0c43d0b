// Play together: takes a board, with all that is written on it, to a page that others can join.

import { writeOf } from "../board/spots.js";
/** @import {Play} from "./types.js" */
import { askServer } from "../platform/server.js";
import { t } from "../platform/words.js";
import { waitFor } from "../shell/waiting.js";

/** @param {Play} play */
export async function goTogether({ game, signal: pageSignal }) {
  const puzzle = { format: "castlewall", version: 1, ...game.puzzle };
  const writes = [...game.position().sheet].map(([spot, mark]) => writeOf(spot, mark));
  const made = await waitFor(t("Making a shared board"), pageSignal, (signal) =>
    askServer("app/together", { body: { puzzle, writes }, signal }),
  );
  location.hash = `#/together/${made.code}`;
  history.replaceState({ madeHere: true }, "");
}
