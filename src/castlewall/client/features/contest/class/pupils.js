// What the host knows of each player: who they are, and their work on each board.

/** @import {Link} from "../../../board/types.js" */
/** @import {State} from "../../../platform/state.js" */
/** @import {Pace} from "../../../saves/solves/pace.js" */
/** @import {Review} from "../../../saves/solves/reviews.js" */
/** @import {Contest} from "../contest.js" */
/** @import {Entry} from "../players.js" */
import { loopLinks, marksOf } from "../../../board/spots.js";
import { positionOf } from "../../../board/timeline.js";
import { ask } from "../../../platform/engine.js";
import { unlessAway } from "../../../platform/server.js";
import { alike, state } from "../../../platform/state.js";
import { puzzleText } from "../../../saves/opened-boards.js";
import { tenthsIn, timelineOf } from "../../../saves/solves/moves.js";
import { paceOf } from "../../../saves/solves/pace.js";
import { solveWith } from "../../../saves/solves/solves.js";
import { byName } from "../players.js";
import { readWork } from "../work.js";

/**
 * @typedef {object} Work
 * @property {number} board
 * @property {Review} review
 * @property {Pace} pace
 * @property {number} arrived When its last move did, by `performance.now`.
 */

const LOOK_EVERY_MS = 1500;

/** Those of the page before, as a review leads there and back. @type {Pupils | undefined} */
let last;

/**
 * It keeps up until the page is left.
 * @param {Contest} contest @param {string} secret @param {AbortSignal} signal
 */
export async function pupilsOf(contest, secret, signal) {
  const pupils = last?.contest === contest ? last : new Pupils(contest, secret);
  last = pupils;
  await pupils.catchUp(signal);
  const look = async () => {
    if (signal.aborted) return;
    if (!document.hidden)
      await unlessAway(pupils.catchUp(signal)).catch(
        (error) => signal.aborted || Promise.reject(error),
      );
    setTimeout(look, LOOK_EVERY_MS);
  };
  setTimeout(look, LOOK_EVERY_MS);
  return pupils;
}

export class Pupils {
  #roll = state(/** @type {Entry[]} */ ([]));
  /** By the player's id. The board in play is last. @type {Map<number, State<Work[]>>} */
  #works = new Map();
  /** By the board's number. @type {Map<number, Link[] | null>} */
  #answers = new Map();
  /** When those came who were not there at the first look. @type {Map<number, number>} */
  #joined = new Map();
  #report = 0;
  #version = -1;

  /** @param {Contest} contest @param {string} secret */
  constructor(contest, secret) {
    this.contest = contest;
    this.secret = secret;
  }

  /** By name. */
  get all() {
    return this.#roll.get();
  }

  /** @param {number} id */
  works(id) {
    const works = this.#works.get(id) ?? state(/** @type {Work[]} */ ([]));
    this.#works.set(id, works);
    return works;
  }

  /** The seconds since a player's last progress on any board. @param {number} id */
  stuckFor(id) {
    const began = Math.max(this.contest.started, this.#joined.get(id) ?? -Infinity);
    return (performance.now() - Math.max(began, ...this.works(id).get().map(progressOn))) / 1000;
  }

  /** @param {AbortSignal} signal */
  async catchUp(signal) {
    const { contest, secret } = this;
    if (this.#version !== contest.state.version) await this.#readRoll();
    // The boards come by the live connection, which may be a moment behind.
    for (let more = contest.boards.length > 0; more; ) {
      const found = await contest.ask("work", { secret, since: this.#report });
      const now = performance.now();
      for (const [report, id, board, moves, age] of found.work) {
        const answer = await this.#answerTo(board, signal);
        signal.throwIfAborted();
        this.#take(id, { board, arrived: now - age }, moves, answer);
        this.#report = report;
      }
      ({ more } = found);
    }
  }

  async #readRoll() {
    const { version } = this.contest.state;
    /** @type {{players: Entry[]}} */
    const { players } = await this.contest.ask("players", { secret: this.secret });
    const present = players.filter(({ removed }) => !removed).sort(byName);
    const known = new Set(this.all.map(({ id }) => id));
    for (const { id } of this.#version < 0 ? [] : present) {
      if (!known.has(id)) this.#joined.set(id, performance.now());
    }
    if (!alike(present, this.all)) this.#roll.set(present);
    this.#version = version;
  }

  /** Null if it has no one answer. @param {number} board @param {AbortSignal} signal */
  async #answerTo(board, signal) {
    const { puzzle, verdict } = this.contest.boards[board - 1];
    if (verdict === "unique" && !this.#answers.has(board)) {
      const { solution } = await ask("solve", { puzzle: puzzleText(puzzle) }, { signal });
      this.#answers.set(board, solution && loopLinks(solution));
    }
    return this.#answers.get(board) ?? null;
  }

  /**
   * @param {number} id @param {Pick<Work, "board" | "arrived">} head
   * @param {string} text @param {Link[] | null} answer
   */
  #take(id, head, text, answer) {
    const sent = readWork(text, this.contest.boards[head.board - 1].puzzle);
    if (!sent) return;
    const review = reviewOf(sent, answer);
    const others = this.works(id)
      .get()
      .filter(({ board }) => board !== head.board);
    this.works(id).set([...others, { ...head, review, pace: paceOf(review) }]);
  }
}

/**
 * Work that is unfinished ends in a step that changes nothing, so that its last wait has an end.
 * @param {import("../../../saves/sent/data.js").Sent} sent @param {Link[] | null} answer
 * @returns {Review}
 */
function reviewOf({ puzzle, moves, seconds, help, isAnswer }, answer) {
  const unique = Boolean(answer);
  const review = { ...solveWith({ id: "" }), puzzle, moves, seconds, help, unique, review: "" };
  if (isAnswer) return review;
  const { steps, tenths } = moves;
  const end = Math.max(tenthsIn(seconds), tenths?.at(-1) ?? 0);
  return {
    ...review,
    moves: { steps: [...steps, []], tenths: tenths && [...tenths, end] },
    answer: answer ?? [...marksOf(positionOf(timelineOf(moves)).sheet).walls],
  };
}

/** When its last new link of the answer was drawn, or else when it was begun. @param {Work} work */
function progressOn({ review, pace: { points, waits }, arrived }) {
  const open = review.answer && waits.at(-1);
  return arrived - (open ? 1000 * (points[open.to - 1].seconds - points[open.from].seconds) : 0);
}
