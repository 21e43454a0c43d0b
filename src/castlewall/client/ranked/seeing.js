// Another player's moves on a ranked board are help, so a page that would show them asks first.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Page} from "../shell/types.js" */
import { h } from "../platform/dom.js";
import { keepSeen } from "../platform/help-reports.js";
import { hasServer } from "../platform/host.js";
import { askServer, unlessAway } from "../platform/server.js";
import { anySignal } from "../platform/signals.js";
import { t } from "../platform/words.js";
import { attemptAt, noteAttempt } from "../saves/attempts.js";
import { boardText } from "../saves/link-text.js";
import { button } from "../shell/controls.js";
import { refresh } from "../shell/router.js";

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
function question(board, chart = "") {
  const title = t("See another player’s moves?");
  const href = chart.startsWith("daily-") ? "#/daily" : `#/atlas/${chart}`;
  const [text, other] = chart
    ? [whatItCosts(chart), { label: t("Play it alone first"), href }]
    : [
        t("The server cannot be reached. If this is a ranked board, you can set no record on it."),
        { label: t("Try again"), run: refresh },
      ];
  function run() {
    agreements.set(board, chart);
    refresh();
  }
  const actions = [button({ label: t("Open it"), run }, "primary"), button(other)];
  const parts = [h("h1", {}, title), h("p", {}, text), h("div", { class: "actions" }, ...actions)];
  return { title, element: h("div", { class: "page" }, ...parts) };
}

/** @param {string} chart */
const whatItCosts = (chart) =>
  chart.startsWith("daily-")
    ? t("It is a daily board. Once you have seen it here, you can set no record on it.")
    : t("It is a chart of the atlas. Once you have seen it here, you can set no record on it.");
