// A board that was opened, at #/opened/ID.

/** @import {Game} from "../play/types.js" */
/** @import {Visit} from "../shell/types.js" */
import { findGame } from "../play/games.js";
import { playScreen } from "../play/screen.js";
import { ICONS } from "../shell/icons.js";
import { Refusal } from "../shell/notices.js";
import { SHELF, titleOf, VERDICTS } from "./shelf.js";

const MEANINGS = {
  unique: "",
  multiple: "This board has several answers. Any loop that keeps the rules wins.",
  none: "This board has no answer: no loop can keep all of its clues.",
  unknown: "The answers could not be counted in time. Any loop that keeps the rules wins.",
};

/** @param {Visit} visit */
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
