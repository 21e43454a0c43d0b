// A board whose first attempt is timed: a chart or a daily board. Once solved, it is Practice.

import { reduce } from "../../board/timeline.js";
import { ask } from "../../platform/engine.js";
/** @import {Puzzle} from "../../board/types.js" */
/** @import {Child} from "../../platform/dom.js" */
/** @import {Command, PageContext} from "../../shell/types.js" */
/** @import {Game, PlayOptions} from "../types.js" */
/** @import {Standing} from "./records.js" */
import { hasServer } from "../../platform/host.js";
import { ServerGone } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { ICONS } from "../../shell/icons.js";
import { tellSideEffect } from "../../shell/notices.js";
import { findGame, keepGame } from "../games.js";
import { puzzleText } from "../opened-boards.js";
import { playScreen } from "../screen.js";
import { amend, attemptAt, CHARTS, chartGame, finishOf } from "./attempts.js";
import { firstAttempt } from "./first-attempt.js";
import { startAttempt, unrank } from "./records.js";
import { topTen } from "./top-ten.js";

/**
 * @typedef {object} Chart
 * @property {string} id
 * @property {string} title
 * @property {string} shelf Stands over the title.
 * @property {Command} up
 * @property {(signal: AbortSignal) => Promise<Puzzle>} [fetchClues] Without the server, if it can.
 * @property {boolean} [late] Its day is over.
 * @property {(standing?: Standing | null) => {action: Command, line?: Child}} onward What its
 *   finish leads on to, and adds.
 */

/** @param {Chart} chart @param {PageContext} context */
export async function chartScreen(chart, context) {
  const { id, title, shelf, up } = chart;
  const begun = attemptAt(id).read();
  if (begun && !begun.finish) unrank(id, "reloaded");
  const game = (begun && chartGame(id)) || keepGame(CHARTS, await begin(chart, context.signal), id);
  const fetchAnswer = async () =>
    (await ask("solve", { puzzle: puzzleText(game.now.puzzle) }, context)).solution;
  /** @type {PlayOptions} */
  const options = { title, up, eyebrow: shelf, tap: "link", clearing: "cell", fetchAnswer };
  if (!finishOf(id)) return firstAttempt(chart, game, options, context);
  const menu = () => (hasServer ? [topTen(id, `${shelf} · ${title}`, context)] : []);
  return practice(game, { ...options, menu }, context);
}

/** @param {Chart} chart @param {AbortSignal} signal */
async function begin({ id, fetchClues, late }, signal) {
  if (!fetchClues) return startAttempt(id, signal);
  try {
    if (hasServer) return await startAttempt(id, signal);
  } catch (error) {
    if (!(error instanceof ServerGone)) throw error;
  }
  const puzzle = await fetchClues(signal);
  amend(id, ({ cause }) => ({ cause: cause ?? (late ? "late" : "unreachable") }));
  return { puzzle };
}

/**
 * A reload resumes it. Opening it anew clears the board, as a step that Undo takes back.
 * @param {Game} first @param {PlayOptions} options @param {PageContext} context
 */
function practice({ id, now }, options, { parts, signal }) {
  const game = findGame("practice", id) ?? keepGame("practice", now, id);
  const { timeline, solved } = game.now;
  if (parts.at(-1) !== "practice") {
    const cleared = reduce(now.puzzle, timeline, { type: "clear" });
    game.save({ timeline: cleared, solved: false, help: {} });
    history.replaceState(null, "", `${location.hash}/practice`);
  }
  function again() {
    game.save({ help: {} });
    play.replay();
  }
  const finish = () => ({
    content: [t("Your first finish stays as it was.")],
    actions: [options.up, { label: t("Practice"), icon: ICONS.again, run: again }],
  });
  const eyebrow = `${options.eyebrow} · ${t("Practice")}`;
  const play = playScreen(game, { ...options, eyebrow, clock: false, finish }, signal);
  if (!solved && game.now.timeline.at > timeline.at) {
    const undo = () => play.board.dispatch({ type: "undo" });
    tellSideEffect(t("Practice starts on an empty board, so your last one is cleared."), undo);
  }
  return play;
}
