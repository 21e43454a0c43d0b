// A board that was opened, at #/opened/ID.

import { Refusal } from "../../platform/refusal.js";
import { findGame } from "../../play/games.js";
import { MEANINGS, SHELF, titleOf, VERDICTS } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
/** @import {Game} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { editCopy } from "../editor/drafts.js";

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const game = findGame(SHELF, parts[0]);
  if (game) return playOpened(game, signal);
  throw new Refusal(
    "This browser does not have that board. Share gives a link that works anywhere.",
  );
}

/** @param {Game} game @param {AbortSignal} signal */
export function playOpened(game, signal) {
  const { puzzle, verdict = "unique", notes = [] } = game.now;
  const facts = [VERDICTS[verdict], puzzle.author && `by ${puzzle.author}`];
  return playScreen(
    game,
    {
      title: titleOf(game.now),
      eyebrow: facts.filter(Boolean).join(" · ") || "One answer",
      up: { label: "Back to Open", href: "#/open" },
      note: [MEANINGS[verdict], ...notes].join(" ").trim(),
      menu: () => [{ label: "Edit a copy", icon: ICONS.pen, run: () => editCopy(puzzle) }],
      finish: ({ replay }) => ({
        actions: [
          { label: "Open another", icon: ICONS.folder, href: "#/open" },
          { label: "Replay", icon: ICONS.again, run: replay },
        ],
      }),
    },
    signal,
  );
}
