// A game: a board, its timeline, its clock and its help. See types.js.

/** @import {Kept} from "../saves/types.js" */
/** @import {Game, History, Terms} from "./types.js" */
import { judge } from "../board/rules.js";
import { canRedo, canUndo, positionOf, reduce } from "../board/timeline.js";
import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { alike, distinct, state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { hasSolved } from "../saves/newcomer.js";
import { puzzleText } from "../saves/opened-boards.js";
import { carryOut } from "../shell/notices.js";
import { startClock } from "./clock.js";

const DOUBTS = {
  multiple: t("Help needs a board with one answer, and this one has several."),
  none: t("Help needs a board with one answer, and this one has none."),
  unknown: t("Help needs a board with one answer, and it is not known how many this one has."),
};

/** @type {(kept: Kept, signal: AbortSignal, terms?: Terms) => Game} */
export function createGame(kept, signal, terms = {}) {
  const { history = ownHistory(kept), mayHelp, mayPause, runsUnseen, startsAtOnce, onWin } = terms;
  const { puzzle } = kept.now;
  const position = () => positionOf(history.timeline());
  const judged = () => judge(puzzle, position());
  const isWon = () => distinct(() => judged().won);
  const isPaused = () => distinct(() => Boolean(kept.now.paused) && !isWon());
  // Whoever is still reading what the game is should not be hurried.
  const waits = state(!startsAtOnce && !hasSolved(1));
  /** Those that came in a link, and so have no times. */
  const given = kept.now.moves === null ? history.timeline().steps.length : 0;
  const stands = () => isPaused() || (waits.get() && history.timeline().steps.length === given);
  const clock = startClock(kept, { stands, runsUnseen }, signal);
  const lastWin = state({});

  async function solve() {
    const { verdict, solution } = await ask("solve", { puzzle: puzzleText(puzzle) }, { signal });
    kept.save({ verdict, solution });
  }

  /** Nobody waits for it, so it takes only the short time that opening a board does. */
  async function countAnswers() {
    const text = puzzleText(puzzle);
    const { verdict, solution } = await ask("open", { text }, { signal, unasked: true });
    if (kept.now.verdict === "uncounted") kept.save({ verdict, solution });
  }

  return {
    ...history,
    countAnswers,
    begin: () => waits.set(false),
    ...{ kept, puzzle, position, judged, isWon, isPaused },
    lastWin: lastWin.get,
    solve: () => distinct(() => kept.solve() ?? { seconds: kept.seconds(), help: history.help() }),
    seconds: () => kept.solve()?.seconds ?? clock.seconds(),
    perform(action) {
      const [wasSolved, { solve }] = [kept.now.solved || isWon(), kept.now];
      clock.save();
      const timeline = history.perform(action);
      if (isWon() && (!wasSolved || kept.now.solve !== solve)) {
        lastWin.set({});
        if (onWin) carryOut(onWin);
      }
      return timeline;
    },
    async togglePause() {
      if (!isPaused() && mayPause && !(await mayPause())) return;
      // In the save, so that it holds in every tab, and in one that a phone has unloaded.
      if (!signal.aborted) kept.save({ paused: !isPaused() });
    },
    async allowHelp() {
      // The short count may have met a busy moment, which must not cost a board its help for good.
      if (["uncounted", "unknown"].includes(kept.now.verdict ?? "")) await solve();
      const { verdict = "unique" } = kept.now;
      if (verdict === "unique") return mayHelp?.() ?? true;
      throw new Refusal(DOUBTS[verdict === "uncounted" ? "unknown" : verdict]);
    },
    async answer() {
      if (!kept.now.solution) await solve();
      if (!kept.now.solution) throw new Refusal(t("The answer to this board is not known."));
      return kept.now.solution;
    },
    replay() {
      clock.save();
      kept.replay();
    },
  };
}

/** @param {Kept} kept @returns {History} */
function ownHistory(kept) {
  const { puzzle } = kept.now;
  let [read, shown] = [kept.now.timeline, kept.now.timeline];

  /** Another tab may save the same moves again, which is no change. */
  function timeline() {
    const saved = kept.now.timeline;
    if (saved !== read && !alike(saved, shown)) shown = saved;
    read = saved;
    return shown;
  }

  return {
    timeline,
    lastMove: timeline,
    perform(action) {
      const next = reduce(puzzle, timeline(), action);
      if (next !== shown) kept.move(next, next.steps !== shown.steps);
      return timeline();
    },
    can: (step) => (step === "undo" ? canUndo : canRedo)(timeline()),
    help: () => kept.now.help,
    countHelp(kind) {
      const { help, solved } = kept.now;
      // Help with a board that is solved already is only study.
      if (!solved) kept.save({ help: { ...help, [kind]: (help[kind] ?? 0) + 1 } });
    },
  };
}
