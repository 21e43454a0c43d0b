// A board whose first attempt is timed: a chart or a daily board. Once solved, it is Practice.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Drawn} from "../platform/dom.js" */
/** @import {Command, PageContext} from "../shell/types.js" */
/** @import {Next} from "../widgets/next.js" */
/** @import {Dealt} from "../saves/types.js" */
import { positionOf } from "../board/timeline.js";
import { hasServer } from "../platform/host.js";
import { ServerGone } from "../platform/server.js";
import { t } from "../platform/words.js";
import { finish, helpUsed, review } from "../play/finish.js";
import { createGame } from "../play/game.js";
import { back, more, names, playTogether, share } from "../play/header.js";
import { key } from "../play/notes.js";
import { screen } from "../play/screen.js";
import { usualSwitches } from "../play/switches.js";
import { USUAL_TOOLS } from "../play/tools.js";
import { attemptAt, CHARTS, chartGame, chartSolve, noteAttempt } from "../saves/attempts.js";
import { findGame, keepGame } from "../saves/games.js";
import { isUnfinished } from "../saves/save.js";
import { ICONS } from "../shell/icons.js";
import { tellSideEffect } from "../shell/notices.js";
import { firstAttempt } from "./first-attempt.js";
import { startAttempt, unrank } from "./records.js";
import { topTen } from "./top-ten.js";

/**
 * @typedef {object} Chart
 * @property {string} id
 * @property {string} title
 * @property {string} shelf Stands over the title.
 * @property {Command} up
 * @property {"link"} [tap] On a small one.
 * @property {(signal: AbortSignal) => Promise<Puzzle>} [fetchClues] Without the server, if it can.
 * @property {boolean} [late] Its day is over.
 * @property {() => {next?: Next | false, action?: Command, line?: Drawn}} onward What its finish
 *   offers next, and adds.
 */

/** @param {Chart} chart @param {PageContext} context */
export async function chartScreen(chart, context) {
  const { id } = chart;
  const attempt = attemptAt(id);
  if (attempt && !chartSolve(id)) unrank(id, "reloaded");
  const saved = (chartSolve(id) && findGame("practice", id)) || (attempt && chartGame(id));
  const known = saved?.now ?? (attempt?.puzzle && { puzzle: attempt.puzzle });
  /** @type {Dealt & {waited?: number}} */
  const dealt = known || (await begin(chart, context.signal));
  if (chartSolve(id)) return practice(chart, dealt, context);
  const kept = keepGame(CHARTS, dealt, id);
  if (dealt.waited) kept.save({ seconds: dealt.waited });
  return firstAttempt(chart, kept, context);
}

/** @type {(chart: Chart, signal: AbortSignal) => Promise<{puzzle: Puzzle, waited?: number}>} */
async function begin({ id, fetchClues, late }, signal) {
  if (!fetchClues) return startAttempt(id, signal);
  try {
    if (hasServer) return await startAttempt(id, signal);
  } catch (error) {
    if (!(error instanceof ServerGone)) throw error;
  }
  const puzzle = await fetchClues(signal);
  if (!chartSolve(id)) noteAttempt(id, late ? "late" : "unreachable");
  return { puzzle };
}

/**
 * A reload resumes it. Opening it anew clears the board, as a step that Undo takes back.
 * @param {Chart} chart @param {Dealt} dealt @param {PageContext} context
 */
function practice({ id, title, shelf, up, tap }, dealt, { parts, signal }) {
  const kept = keepGame("practice", dealt, id);
  const hadWork = isUnfinished(kept.now) && positionOf(kept.now.timeline).sheet.size > 0;
  const isAnew = parts.at(-1) !== "practice";
  if (isAnew) {
    kept.save({ help: {} });
    kept.replay();
    history.replaceState(null, "", `${location.hash}/practice`);
  }
  const game = createGame(kept, signal);
  function again() {
    kept.save({ help: {} });
    game.replay();
  }
  const best = hasServer && topTen(id, `${shelf} · ${title}`, { signal });
  const play = screen(game, signal, {
    title,
    tap,
    header: [back(up), names(`${shelf} · ${t("Practice")}`), share, more(best, playTogether)],
    notes: [key],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({
      lines: [helpUsed, t("Your first finish stays as it was.")],
      actions: [{ label: t("Practice"), icon: ICONS.again, run: again }, review(up)],
    }),
  });
  if (isAnew && hadWork) {
    const undo = () => play.board.dispatch({ type: "undo" });
    tellSideEffect(
      t("Practice starts on an empty board, so your last one is cleared."),
      undo,
      game.lastMove,
    );
  }
  return play;
}
