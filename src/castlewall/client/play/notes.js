// The parts that stand beside a board while nothing else is said.

/** @import {Child} from "../platform/dom.js" */
/** @import {Play} from "./types.js" */
import { difficultyNote, rate } from "../coach/difficulty.js";
import { h } from "../platform/dom.js";
import { engineAtHand } from "../platform/engine-state.js";
import { unlessAway } from "../platform/server.js";
import { distinct, unfollowed } from "../platform/state.js";
import { knowsGrey, knowsTheGame } from "../saves/newcomer.js";
import { MEANINGS } from "../saves/opened-boards.js";
import { carryOut } from "../shell/notices.js";
import { keyTo, needsWelcome } from "./welcome.js";

/** While it has words, they take the place of the key. @param {Child} words */
export const note = (words) => h("p", { class: "note" }, words);

/** A newcomer has it in the welcome. @param {Play} play */
export function key({ game: { puzzle } }) {
  if (needsWelcome()) return null;
  if (!knowsTheGame()) return keyTo(puzzle.clues);
  const greys = puzzle.clues.flatMap(({ colour }) => (colour === "grey" ? { colour } : []));
  return !distinct(knowsGrey) && keyTo(greys);
}

/** It is saved, so that going back to a board needs no engine. @param {Play} play */
export function difficulty({ game: { kept, puzzle }, signal }) {
  const { verdict = "unique", rating } = distinct(() => ({
    verdict: kept.now.verdict,
    rating: kept.now.rating,
  }));
  if (verdict !== "unique") return null;
  if (rating) return difficultyNote(rating);
  async function find() {
    const found = await rate(puzzle, signal);
    if (found && !signal.aborted) kept.save({ rating: found });
  }
  if (engineAtHand.get()) unfollowed(() => carryOut(find));
}

/**
 * Unless it has one answer. It may come late, and then does not move the board.
 * @param {Play} play
 */
export function doubt({ game: { kept, countAnswers } }) {
  const verdict = distinct(() => kept.now.verdict ?? "unique");
  if (verdict === "uncounted" && engineAtHand.get()) {
    unfollowed(() => carryOut(() => unlessAway(countAnswers())));
  }
  return h("p", { class: "late" }, MEANINGS[verdict]);
}
