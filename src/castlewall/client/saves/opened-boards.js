// The collection of boards that came from elsewhere.

/** @import {Save} from "./types.js" */
import { t } from "../platform/words.js";

export const COLLECTION = "opened";
export const VERDICTS = {
  unique: "",
  uncounted: "",
  multiple: t("Several answers"),
  none: t("No answer"),
  unknown: t("Answers not counted"),
};
export const MEANINGS = {
  unique: "",
  uncounted: "",
  multiple: t("This board has several answers. Any loop that keeps the rules wins."),
  none: t("This board has no answer: no loop can keep all of its clues."),
  unknown: t("The answers could not be counted in time. Any loop that keeps the rules wins."),
};

/** @param {Pick<Save, "puzzle">} save */
export const titleOf = ({ puzzle }) =>
  puzzle.title || t("{width}×{height} board", { width: puzzle.width, height: puzzle.height });

/** As our own JSON, on one line. @param {import("../board/types.js").Puzzle} puzzle */
export const puzzleText = (puzzle) =>
  JSON.stringify({ format: "castlewall", version: 1, ...puzzle });
