// Packs: ordered sets of boards, each one record in the browser. Progress belongs to the board, so
// it carries over to a setter's next edition of a pack.

/** @import {Puzzle} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
import { atOnce } from "../platform/browser-storage.js";
import { Refusal } from "../platform/refusal.js";
import { fields, isAmount, isText, listOf, oneOf, optional } from "../platform/shapes.js";
import { savedById } from "../platform/storage.js";
import { language, t, tn, withCommas } from "../platform/words.js";
import { boardId, digest, findGame, gamesIn, keepGame } from "./games.js";
import { idBeside } from "./ids.js";
import { puzzleText } from "./opened-boards.js";
import { isPuzzle, isUnfinished } from "./save.js";
import { firstSolve } from "./solves/solves.js";
import { SHORT } from "./spelling.js";

/**
 * @typedef {object} PackBoard
 * @property {Puzzle} puzzle
 * @property {"unique" | "multiple" | "none" | "unknown" | "uncounted"} verdict
 * @property {string} [draft] The id of the one that it is a copy of.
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
 * @property {string} [link] A digest of the address, from its #, by which it was last opened.
 */

export const MOST_BOARDS = 200;
const COLLECTION = "packed";
/** Of one pack, and of all those from elsewhere. The first holds 200 boards of 30×30. */
const [LARGEST, MOST_LETTERS] = [150_000, 450_000];

const isBoard = fields({
  puzzle: (puzzle) => isPuzzle(puzzle, []),
  verdict: oneOf("unique", "multiple", "none", "unknown", "uncounted"),
  draft: optional(isText),
});

export const isPack = fields({
  ...{ title: isText, author: isText, about: isText, boards: listOf(isBoard), kept: isAmount },
  ...{ own: optional(oneOf(true)), notes: optional(listOf(isText)), link: optional(isText) },
});

/** @type {StoredById<Pack>} */
const packs = savedById({
  name: "packs",
  shape: isPack,
  spelling: SHORT,
  importId(theirs, id) {
    const ours = packs.at(id).read();
    return theirs.own && ours ? idBeside(ours, theirs, id) : id;
  },
  join: (ours) => ours,
});

/** @param {string} id */
export const findPack = (id) => packs.at(id).read();

/** The last opened or edited comes first. */
export const allPacks = () => packs.all().sort((a, b) => b.kept - a.kept);

/** The one that was last opened by this address, from its #. @param {string} link */
export function packOfLink(link) {
  const mark = digest(link);
  return packs.all().find((pack) => pack.link === mark);
}

/** Refuses one that has grown too large. @param {string} id @param {Omit<Pack, "kept">} pack */
export function savePack(id, pack) {
  const letters = JSON.stringify(SHORT.write(pack)).length;
  if (letters > LARGEST && letters > packs.at(id).letters()) {
    throw new Refusal(t("That pack is too large for the browser to keep. Split it into several."));
  }
  packs.at(id).update(() => ({ ...pack, kept: Date.now() }));
}

/**
 * Keep what was unpacked, and give its id.
 * @param {Omit<Pack, "kept"> & {id: string}} unpacked
 * @param {string} [link] its address, from the #
 */
export function keepPack({ id, ...pack }, link) {
  atOnce(() => {
    savePack(id, { ...findPack(id), language, ...pack, ...(link && { link: digest(link) }) });
    dropOld(id);
  });
  return id;
}

/**
 * When those from elsewhere take up too much, the oldest go, and solved ones before others. One
 * with an unfinished board stays. Its link or file brings a pack back with its ticks.
 * @param {string} newest
 */
function dropOld(newest) {
  const others = allPacks().filter(({ id, own }) => !own && id !== newest);
  let letters = others.reduce((sum, { id }) => sum + packs.at(id).letters(), 0);
  if (letters <= MOST_LETTERS) return;
  const begun = new Set(
    gamesIn(COLLECTION).flatMap(({ id, now }) => (isUnfinished(now) ? id : [])),
  );
  for (const mayGo of [solveOf, () => true]) {
    for (const { id, boards } of others.toReversed()) {
      if (letters <= MOST_LETTERS) return;
      if (!boards.every((board) => mayGo(board) && !begun.has(packedId(board)))) continue;
      letters -= packs.at(id).letters();
      packs.at(id).remove();
    }
  }
}

/** With the work on its boards, unless another pack has them too. @param {string} id */
export function forgetPack(id) {
  const boards = findPack(id)?.boards ?? [];
  packs.at(id).remove();
  const needed = new Set(allPacks().flatMap((pack) => pack.boards.map(packedId)));
  for (const board of boards) if (!needed.has(packedId(board))) gameOf(board)?.forget();
}

/** @param {PackBoard} board */
export const packedId = ({ puzzle }) => boardId(puzzle);

/**
 * Undefined until the board is first shown, and long after it was solved.
 * @param {PackBoard} board
 */
export const gameOf = (board) => findGame(COLLECTION, packedId(board));

/** @param {PackBoard} board */
export const solveOf = (board) => firstSolve(`${COLLECTION}/${packedId(board)}`);

/**
 * A whole pack shares one time limit, so a board of unknown verdict has yet to be counted alone.
 * @param {Pick<Pack, "boards" | "author">} pack @param {number} index
 */
export function packedGame({ boards, author }, index) {
  const { verdict, puzzle: given } = boards[index];
  const puzzle = { ...given, author: given.author || author };
  const game = keepGame(COLLECTION, { puzzle, verdict: "uncounted" });
  game.save(["unknown", "uncounted"].includes(verdict) ? { puzzle } : { puzzle, verdict });
  return game;
}

/** @param {Puzzle} puzzle @param {number} number */
export const packedTitle = ({ title }, number) => title || t("Board {number}", { number });

/** @param {Pick<Pack, "title">} pack */
export const packTitle = ({ title }) => title || t("Untitled pack");

/** @param {Pack} pack */
export const solvedCount = ({ boards }) =>
  t("{solved} of {count} solved", {
    solved: boards.filter(solveOf).length,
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
 * The first unsolved board from this one on, going round; -1 if there is none.
 * @param {Pick<Pack, "boards">} pack
 */
export function nextUnsolved({ boards }, from = 0) {
  const order = boards.map((_, n) => (from + n) % boards.length);
  return order.find((index) => !solveOf(boards[index])) ?? -1;
}
