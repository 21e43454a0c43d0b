// The collection of boards that came from elsewhere.

/** @import {Game, Save} from "./types.js" */
import { timelineWith } from "../board/timeline.js";
import { language, t } from "../platform/words.js";
import { tellSideEffect } from "../shell/notices.js";
import { keepGame } from "./games.js";
import { joinNames, joinTimelines } from "./merge.js";

export const COLLECTION = "opened";
export const VERDICTS = {
  unique: "",
  multiple: t("Several answers"),
  none: t("No answer"),
  unknown: t("Answers not counted"),
};
export const MEANINGS = {
  unique: "",
  multiple: t("This board has several answers. Any loop that keeps the rules wins."),
  none: t("This board has no answer: no loop can keep all of its clues."),
  unknown: t("The answers could not be counted in time. Any loop that keeps the rules wins."),
};

/** @param {Pick<Save, "puzzle">} save */
export const titleOf = ({ puzzle }) =>
  puzzle.title || t("{width}×{height} board", { width: puzzle.width, height: puzzle.height });

/**
 * Keep what the engine read. A wall that came with it goes on top of any progress made before.
 * @param {any} opened @returns {Game}
 */
export function keepOpened(opened) {
  const { puzzle, walls, gaps, notes, verdict, solution } = opened;
  const game = keepGame(COLLECTION, opened);
  const timeline = joinTimelines(game.now.timeline, timelineWith(puzzle, { walls, gaps }));
  if (game.now.timeline.at && JSON.stringify(timeline) !== JSON.stringify(game.now.timeline)) {
    tellSideEffect(t("The wall that came with this board now shows. Undo leads back to yours."));
  }
  const counted = verdict === "unknown" ? {} : { verdict, solution };
  game.save({
    puzzle: joinNames(game.now.puzzle, puzzle),
    timeline,
    notes,
    language,
    ...counted,
  });
  return game;
}

/** As our own JSON, on one line. @param {import("../board/types.js").Puzzle} puzzle */
export const puzzleText = (puzzle) =>
  JSON.stringify({ format: "castlewall", version: 1, ...puzzle });
