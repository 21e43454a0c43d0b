// A board that was opened, at #/opened/ID.

/** @import {Game} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { Refusal } from "../../platform/refusal.js";
import { sentences, stillWorded, t } from "../../platform/words.js";
import { showDifficulty } from "../../play/difficulty.js";
import { editCopy } from "../../play/drafts.js";
import { findGame } from "../../play/games.js";
import { COLLECTION, MEANINGS, titleOf, VERDICTS } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const game = findGame(COLLECTION, parts[0]);
  if (game) return playOpened(game, signal);
  throw new Refusal(
    t("This browser does not have that board. Share gives a link that works anywhere."),
  );
}

/** @param {Game} game @param {AbortSignal} signal */
export function playOpened(game, signal) {
  const { puzzle, verdict = "unique" } = game.now;
  const facts = [VERDICTS[verdict], puzzle.author && t("by {author}", { author: puzzle.author })];
  const screen = playScreen(
    game,
    {
      title: titleOf(game.now),
      eyebrow: facts.filter(Boolean).join(" · ") || t("One answer"),
      up: { label: t("Back to Open"), href: "#/open" },
      note: sentences(MEANINGS[verdict], ...stillWorded(game.now)),
      menu: () => [{ label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(puzzle) }],
      finish: ({ replay }) => ({
        actions: [
          { label: t("Open another"), icon: ICONS.folder, href: "#/open" },
          { label: t("Replay"), icon: ICONS.again, run: replay },
        ],
      }),
    },
    signal,
  );
  showDifficulty(screen);
  return screen;
}
