// Packs: ordered sets of boards, each one record in the browser. Progress belongs to the board, so
// it carries over to a setter's next edition of a pack.

/** @import {Puzzle} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
/** @import {Game, PlayOptions} from "./types.js" */
import { ask } from "../platform/engine.js";
import { unlessAway } from "../platform/server.js";
import { fields, isAmount, isText, listOf, oneOf, optional } from "../platform/shapes.js";
import { savedById } from "../platform/storage.js";
import { language, t, tn, withCommas } from "../platform/words.js";
import { attempt } from "../shell/notices.js";
import { findGame, fingerprint, keepGame } from "./games.js";
import { MEANINGS, puzzleText } from "./opened-boards.js";
import { isPuzzle } from "./save.js";

/**
 * @typedef {{puzzle: Puzzle, verdict: "unique" | "multiple" | "none" | "unknown"}} PackBoard
 *
 * @typedef {object} Pack
 * @property {string} title
 * @property {string} author
 * @property {string} about
 * @property {PackBoard[]} boards
 * @property {number} kept When it was last opened or edited.
 * @property {true} [own] Made in this browser, and so open to editing.
 * @property {string[]} [notes] What was said when it was read.
 * @property {string} [language] Of the notes.
 * @property {string} [link] The address, from its #, by which it was last opened.
 */

export const MOST_BOARDS = 200;
const COLLECTION = "packed";

const isBoard = fields({
  puzzle: (puzzle) => isPuzzle(puzzle, []),
  verdict: oneOf("unique", "multiple", "none", "unknown"),
});

/** @type {StoredById<Pack>} */
const packs = savedById({
  name: "pack",
  shape: fields({
    ...{ title: isText, author: isText, about: isText, boards: listOf(isBoard), kept: isAmount },
    ...{ own: optional(oneOf(true)), notes: optional(listOf(isText)), link: optional(isText) },
  }),
  // Where two browsers have edited one pack, both versions are kept.
  importId({ own, kept }, id) {
    const ours = packs.at(id).read();
    return own && ours && ours.kept !== kept ? `${id}-${kept.toString(36)}` : id;
  },
  join: (ours) => ours,
});

export const packAt = packs.at;

/** The last opened or edited comes first. */
export function allPacks() {
  const found = packs.ids().flatMap((id) => {
    const pack = packAt(id).read();
    return pack ? { ...pack, id } : [];
  });
  return found.sort((a, b) => b.kept - a.kept);
}

/** Keep what the engine unpacked, and give its id. @param {Pack & {id: string}} unpacked */
export function keepPack({ id, ...pack }) {
  packAt(id).update((known) => ({ ...known, ...pack, language, kept: Date.now() }));
  return id;
}

/** With the work on its boards, unless another pack has them too. @param {string} id */
export function forgetPack(id) {
  const boards = packAt(id).read()?.boards ?? [];
  packAt(id).remove();
  const needed = new Set(allPacks().flatMap((pack) => pack.boards.map(idOf)));
  for (const board of boards) if (!needed.has(idOf(board))) gameOf(board)?.forget();
}

/** @param {PackBoard} board */
export const idOf = ({ puzzle }) => fingerprint(puzzle);

/** Undefined until the board is first shown. @param {PackBoard} board */
export const gameOf = (board) => findGame(COLLECTION, idOf(board));

/** @param {Pick<Pack, "title">} pack */
export const packTitle = ({ title }) => title || t("Untitled pack");

/** @param {Pack} pack */
export const solvedCount = ({ boards }) =>
  t("{solved} of {count} solved", {
    solved: boards.filter((board) => gameOf(board)?.now.solved).length,
    count: boards.length,
  });

/**
 * The numbers of those that are not known to have exactly one answer.
 * @param {PackBoard[]} boards
 */
export const doubtfulBoards = (boards, first = 1) =>
  boards.flatMap(({ verdict }, n) => (verdict === "unique" ? [] : first + n));

/** What a maker or a host should know of them, or "". @param {number[]} numbers */
export function doubtWords(numbers) {
  if (!numbers.length) return "";
  return tn(
    "Board {numbers} is not known to have exactly one answer.",
    "Boards {numbers} are not known to have exactly one answer.",
    numbers.length,
    { numbers: withCommas(...numbers.map(String)) },
  );
}

/** As a text that the engine reads. @param {Puzzle[]} puzzles */
export const puzzlesText = (puzzles) => puzzles.map(puzzleText).join("\n");

/**
 * The game of one of its boards, and what the play screen needs to know of it.
 * @param {Pack} pack @param {number} index @param {AbortSignal} signal
 * @returns {[Game, Pick<PlayOptions, "title" | "note" | "fetchAnswer">]}
 */
export function packedGame(pack, index, signal) {
  const { verdict, puzzle: given } = pack.boards[index];
  const puzzle = { ...given, author: given.author || pack.author };
  const game = keepGame(COLLECTION, { puzzle, verdict });
  game.save(verdict === "unknown" ? { puzzle } : { puzzle, verdict });
  if (game.now.verdict === "unknown") attempt(() => countAgain(game, signal));
  const title = puzzle.title || t("Board {number}", { number: index + 1 });
  const fetchAnswer = async () =>
    (await ask("open", { text: puzzleText(puzzle) }, { signal })).solution;
  return [game, { title, note: verdict === "unknown" ? "" : MEANINGS[verdict], fetchAnswer }];
}

/**
 * A whole pack shares one time limit, so a board may have gone uncounted.
 * @param {Game} game @param {AbortSignal} signal
 */
async function countAgain(game, signal) {
  const found = await unlessAway(ask("open", { text: puzzleText(game.now.puzzle) }, { signal }));
  if (found) game.save({ verdict: found.verdict, solution: found.solution });
}

/**
 * The first unsolved board from this one on, going round; -1 if there is none.
 * @param {Pack} pack
 */
export function nextUnsolved({ boards }, from = 0) {
  const order = boards.map((_, n) => (from + n) % boards.length);
  return order.find((index) => !gameOf(boards[index])?.now.solved) ?? -1;
}
