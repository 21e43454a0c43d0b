// What a link with work, or to a review, holds besides its clues. docs/formats.md has the layout.

/** @import {Puzzle, TimelineStep} from "../../board/types.js" */
/** @import {Moves} from "../solves/moves.js" */
/** @import {Help, HelpKind} from "../types.js" */
import { markOf, ROW, spotOf, writeOf, xOf, yOf } from "../../board/spots.js";
import { tenthsIn } from "../solves/moves.js";
import { numberReader, numberWriter } from "./numbers.js";

/**
 * @typedef {object} Sent
 * @property {Puzzle} puzzle
 * @property {Moves} moves Those of work only lead to its position, and have no times.
 * @property {number} seconds
 * @property {Help} help
 * @property {boolean} isAnswer Of work: it is solved. Of a review: the board has no other answer.
 */

/** These lists, and the orders of the numbers, are part of the format. @type {HelpKind[]} */
const HELP = ["hint", "nudge", "check", "walkthrough", "other"];
/** @type {TimelineStep[]} */
const NAMED_STEPS = ["clear", "try", "keep", "drop"];
const [MARKS, LONGEST_NAME] = [5, 200];

const unsigned = (/** @type {number} */ by) => (by < 0 ? -2 * by - 1 : 2 * by);
const signed = (/** @type {number} */ code) => (code % 2 ? -(code + 1) / 2 : code / 2);

/** @param {Sent} sent */
export function writeData({ puzzle, moves: { steps, tenths }, seconds, help, isAnswer }) {
  const { put, text } = numberWriter();
  for (const name of [puzzle.title ?? "", puzzle.author ?? ""]) {
    const letters = [...name].slice(0, LONGEST_NAME);
    put(letters.length, 0);
    for (const letter of letters) put(letter.codePointAt(0) ?? 0, 7);
  }
  put(tenthsIn(seconds), 10);
  for (const count of [...HELP.map((kind) => help[kind] ?? 0), +isAnswer, +Boolean(tenths)])
    put(count, 0);
  put(steps.length, 6);
  let last = 0;
  for (const [n, step] of steps.entries()) {
    if (tenths) put(tenths[n] - (tenths[n - 1] ?? 0), 4);
    if (typeof step === "string") {
      put(0, 1);
      put(NAMED_STEPS.indexOf(step), 2);
      continue;
    }
    put(step.length, 1);
    for (const change of step) {
      for (const axis of [xOf, yOf]) put(unsigned(axis(spotOf(change)) - axis(spotOf(last))), 2);
      put((markOf(change) - markOf(last) + MARKS) % MARKS, 0);
      last = change;
    }
  }
  return text();
}

/**
 * It may throw a `RangeError`, and does not check that the moves fit the board.
 * @param {string} data @param {Puzzle} board @returns {Sent}
 */
export function readData(data, board) {
  const take = numberReader(data);
  /** @template T @param {number} count @param {() => T} read */
  function several(count, read) {
    const all = [];
    while (all.length < count) all.push(read());
    return all;
  }
  const [title, author] = several(2, () =>
    several(take(0), () => String.fromCodePoint(take(7)))
      .slice(0, LONGEST_NAME)
      .join("")
      .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ")
      .trim(),
  );
  const seconds = take(10) / 10;
  const help = Object.fromEntries(HELP.map((kind) => [kind, take(0)]).filter(([, count]) => count));
  const [isAnswer, isTimed] = several(2, () => take(0) > 0);
  let [x, y, mark] = [0, 0, 0];
  function change() {
    [x, y, mark] = [x + signed(take(2)), y + signed(take(2)), (mark + take(0)) % MARKS];
    return writeOf(y * ROW + x, mark);
  }
  /** @type {number[]} */
  const tenths = [];
  const steps = several(take(6), () => {
    if (isTimed) tenths.push((tenths.at(-1) ?? 0) + take(4));
    const count = take(1);
    return count ? several(count, change) : NAMED_STEPS[take(2)];
  });
  const moves = { steps, tenths: isTimed ? tenths : null };
  return { puzzle: { ...board, title, author }, moves, seconds, help, isAnswer };
}
