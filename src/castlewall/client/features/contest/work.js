// A player's moves on one board, as the server keeps them for the host: a version, and then the
// data of a link to a review.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Sent} from "../../saves/sent/data.js" */
/** @import {Kept} from "../../saves/types.js" */
import { positionOf } from "../../board/timeline.js";
import { wins } from "../../saves/save.js";
import { readData, writeData } from "../../saves/sent/data.js";
import { areMoves, NO_MOVES, timelineOf, withMove } from "../../saves/solves/moves.js";

const VERSION = "1/";
/** As on the server. */
const LONGEST = 16_000;

/** Of more moves than fit, only the position is left. @param {Kept} game */
export function writeWork(game) {
  const { puzzle, timeline, moves, help } = game.now;
  const [bare, seconds] = [{ ...puzzle, title: "", author: "" }, game.seconds()];
  const won = wins(puzzle, timeline);
  const spell = (/** @type {Sent["moves"]} */ moves) =>
    VERSION + writeData({ puzzle: bare, moves, seconds, help, isAnswer: won });
  const made = timeline.steps.length ? moves : NO_MOVES;
  const whole = made && spell(made);
  if (whole && whole.length <= LONGEST) return { moves: whole, won, steps: made.steps.length };
  const steps = withMove(NO_MOVES, positionOf(timeline), 0)?.steps ?? [];
  return { moves: spell({ steps, tenths: null }), won, steps: timeline.at };
}

/**
 * Null for what no page of ours has sent.
 * @param {string} text @param {Puzzle} puzzle @returns {Sent | null}
 */
export function readWork(text, puzzle) {
  if (!text.startsWith(VERSION)) return null;
  try {
    const { moves, seconds, help } = readData(text.slice(VERSION.length), puzzle);
    if (!areMoves(puzzle, moves)) return null;
    return { puzzle, moves, seconds, help, isAnswer: wins(puzzle, timelineOf(moves)) };
  } catch {
    return null;
  }
}
