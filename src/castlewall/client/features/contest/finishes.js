// A player's winning walls. Each is kept until it counts, since the host may yet reopen the round,
// or put the player back.

/** @import {Link} from "../../board/types.js" */
/** @import {Contest} from "./contest.js" */
import { Refusal } from "../../platform/refusal.js";
import { retrying } from "../../platform/retry.js";
import { distinct, follow, state, unfollowed } from "../../platform/state.js";
import { keep, keptOf } from "../../saves/contests.js";

/** A finish is timed by its arrival. */
const LONGEST_PAUSE_MS = 2000;

/** @param {Contest} contest @param {AbortSignal} signal */
export function createFinishes(contest, signal) {
  const unsent = () => distinct(() => keptOf(contest.code)?.unsent ?? {});
  /** By the board, with the terms under which it was sent. */
  const refusals = state(/** @type {Record<string, {terms: string, why: string}>} */ ({}));
  const terms = () =>
    distinct(() => `${contest.state.length} ${contest.isRemoved} ${contest.you?.id}`);
  let trying = new AbortController();
  signal.addEventListener("abort", () => trying.abort());

  /** @type {(board: string, walls: readonly Link[], signal: AbortSignal) => Promise<void>} */
  async function send(board, walls, signal) {
    const sentUnder = terms();
    try {
      const ask = () => contest.ask("finish", { board: Number(board), walls });
      const { milliseconds } = await retrying(ask, { signal, longestPause: LONGEST_PAUSE_MS });
      contest.count(Number(board), milliseconds);
      const { [board]: _, ...rest } = unsent();
      keep(contest.code, { unsent: rest });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      refusals.set({ ...refusals.get(), [board]: { terms: sentUnder, why: error.message } });
    }
  }

  /** Why it does not count, as things stand. @param {number | string} board */
  function refusalOf(board) {
    const refusal = refusals.get()[board];
    return refusal?.terms === terms() ? refusal.why : undefined;
  }

  follow(() => {
    const [due] = Object.entries(unsent()).filter(([board]) => !refusalOf(board));
    trying.abort();
    trying = new AbortController();
    if (due) unfollowed(() => send(...due, trying.signal));
  }, signal);

  /** @param {number} board @returns {"counted" | "unsent" | "refused" | undefined} */
  function of(board) {
    const listed = distinct(() => contest.row?.[4].includes(board));
    if (listed || contest.you?.finishes[board] !== undefined) return "counted";
    return unsent()[board] && (refusalOf(board) ? "refused" : "unsent");
  }

  return {
    of,
    refusalOf,
    /** @param {number} board @param {readonly Link[]} walls */
    add: (board, walls) =>
      of(board) || keep(contest.code, { unsent: { ...unsent(), [board]: walls } }),
  };
}
