// Another player's moves on a ranked board are help, so a page that would show them asks first.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Page} from "../shell/types.js" */
import { keepSeen } from "../platform/help-reports.js";
import { hasServer } from "../platform/host.js";
import { askServer, unlessAway } from "../platform/server.js";
import { anySignal } from "../platform/signals.js";
import { t } from "../platform/words.js";
import { attemptAt, noteAttempt } from "../saves/attempts.js";
import { boardText } from "../saves/link-text.js";
import { askFirst } from "./at-stake.js";

const PATIENCE_MS = 5000;
/** In letters. No chart or daily board comes near it. */
const LONGEST_BOARD = 8000;
/**
 * The boards that the player has agreed to see, with the chart of each.
 * @type {Map<string, string>}
 */
const agreements = new Map();

/**
 * The page that asks, or null if the moves may be shown. The server has then heard of it, or will.
 * @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Page | null>}
 */
export async function askBeforeSeeing(puzzle, signal) {
  const board = `#/board/1/${boardText(puzzle)}/`;
  if (!hasServer || board.length > LONGEST_BOARD) return null;
  const chart = agreements.get(board);
  const told = await unlessAway(
    askServer("app/seen", {
      body: { board, agreed: chart !== undefined },
      signal: anySignal(signal, AbortSignal.timeout(PATIENCE_MS)),
    }),
  );
  signal.throwIfAborted();
  if (chart === undefined) return told && !told.at_stake ? null : question(board, told?.at_stake);
  if (!told) keepSeen(board);
  if (attemptAt(chart)) noteAttempt(chart, "help");
  return null;
}

/** @param {string} board @param {string} chart its id; "" if the server did not answer */
const question = (board, chart = "") =>
  askFirst(t("See another player’s moves?"), chart, t("Open it"), () =>
    agreements.set(board, chart),
  );
