// The one figure for how hard a board is, and the techniques behind it.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Rating} from "../saves/types.js" */
import { ask } from "../platform/engine.js";
import { load } from "../platform/load.js";
import { unlessAway } from "../platform/server.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { dialogs } from "../shell/frame.js";

/** @param {{difficulty: number}} rating */
export const difficultyWords = ({ difficulty }) =>
  t("Difficulty {difficulty} of 10", { difficulty });

/** A button that says the figure, and opens the techniques. @param {Rating} rating */
export const difficultyNote = (rating) =>
  button({ label: difficultyWords(rating), run: () => openTechniques(rating) }, "difficulty");

/** @param {Rating} rating */
async function openTechniques(rating) {
  const { NAMES, lessonOf } = await load(import("./techniques.js"));
  (await dialogs()).openMenu(difficultyWords(rating), [
    t("The coach uses these, the hardest first"),
    ...rating.techniques.map((rule) => ({ label: NAMES[rule] ?? rule, href: lessonOf(rule) })),
  ]);
}

/**
 * Null if the board has no one answer, or the engine is away or too slow.
 * @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Rating | null>}
 */
export async function rate(puzzle, signal) {
  const asking = ask("rate", { puzzle }, { signal, unasked: true });
  const rating = await unlessAway(asking).catch((error) => {
    if (!signal.aborted) throw error;
  });
  return rating?.difficulty ? rating : null;
}
