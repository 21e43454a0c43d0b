// Tells the host of a player's moves, for as long as the round runs. Every new connection is told
// all of them, so no report needs an answer.

/** @import {Contest} from "./contest.js" */
import { onChange } from "../../platform/state.js";
import { foundGame } from "../../saves/contests.js";
import { writeWork } from "./work.js";

/** Between two reports. The larger the class, the longer, so that its load stays about the same. */
const [LEAST_PAUSE_MS, PAUSE_FOR_EACH_MS] = [1000, 20];
/** Letters, well under the limit of a live message. */
const AT_ONCE = 30_000;

/**
 * @param {Contest} contest @param {(message: object) => unknown} send @param {AbortSignal} signal
 */
export function createReports(contest, send, signal) {
  /** The board in play is last. @type {Set<number>} */
  const due = new Set();
  let pausing = 0;

  function flush() {
    clearTimeout(pausing);
    const pause = Math.max(LEAST_PAUSE_MS, PAUSE_FOR_EACH_MS * contest.state.players.length);
    pausing = due.size ? window.setTimeout(flush, pause) : 0;
    const works = [...due].flatMap((board) => {
      const game = foundGame(contest.code, board);
      return game ? { board, ...writeWork(game) } : [];
    });
    due.clear();
    while (works.length) {
      let letters = 0;
      const over = works.findIndex(({ moves }) => {
        letters += moves.length;
        return letters > AT_ONCE;
      });
      send({ type: "work", boards: works.splice(0, over > 0 ? over : works.length) });
    }
  }

  function sendEvery() {
    const played = (/** @type {number} */ board) => foundGame(contest.code, board)?.now.played ?? 0;
    const boards = contest.boards.map((_, n) => n + 1);
    due.clear();
    for (const board of boards.sort((a, b) => played(a) - played(b))) due.add(board);
    flush();
  }

  // At the end too, so that the host learns how long the last stall was.
  onChange(() => contest.isPlaying, sendEvery, signal);
  return {
    sendAll: () => contest.isPlaying && sendEvery(),
    /** @param {number} board @param {boolean} isWon which the next move must not hide */
    note(board, isWon) {
      due.delete(board);
      due.add(board);
      if (isWon || !pausing) flush();
    },
  };
}
