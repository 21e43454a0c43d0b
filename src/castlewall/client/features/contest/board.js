// One board of a contest: with no help while a race runs, and with all of it otherwise.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Contest} from "./contest.js" */
import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { load } from "../../platform/load.js";
import { follow, onChange, unfollowed } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { finish, helpUsed, line } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { back, more, names, playTogether, share } from "../../play/header.js";
import { doubt, key } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { DRAWING, USUAL_TOOLS } from "../../play/tools.js";
import { contestGame } from "../../saves/contests.js";
import { packedTitle } from "../../saves/packs.js";
import { ICONS } from "../../shell/icons.js";
import { waitFor } from "../../shell/waiting.js";
import { countdown, trouble } from "./parts.js";

/** @param {Puzzle} puzzle @param {number} number */
export const boardTitle = ({ title }, number) =>
  title ? `${number}. ${title}` : t("Board {number}", { number });

/**
 * The first unsolved board after this one, going round; 0 if there is none.
 * @param {Contest} contest @param {number} after
 */
export function nextBoard(contest, after) {
  const order = contest.boards.map((_, n) => ((after + n) % contest.boards.length) + 1);
  return order.find((number) => !contest.finishes.of(number)) ?? 0;
}

/** @param {Contest} contest @param {number} number @param {AbortSignal} pageSignal */
export async function walkthrough(contest, number, pageSignal) {
  const board = contest.boards[number - 1];
  const coach = await load(import("../../coach/walkthrough.js"), "coach/coach.css");
  const explanation = await waitFor(t("The coach is solving it"), pageSignal, (signal) =>
    ask("explain", { puzzle: board.puzzle, to_the_end: true }, { signal }),
  );
  // The round may be reopened.
  const game = contestGame(contest.code, number, board);
  if (!game.now.solved) game.save({ help: { ...game.now.help, walkthrough: 1 } });
  coach.openWalkthrough(board.puzzle, explanation, new Map());
}

/** @param {Contest} contest @param {number} number */
function countWords({ finishes, phase }, number) {
  const late = t("It came after the end. It counts if the host reopens the round.");
  return {
    counted: t("It counts."),
    unsent: t("It is being sent, and counts from when it reaches the server."),
    refused: phase === "over" ? late : finishes.refusalOf(number),
    uncounted: t("It does not count in the contest."),
  }[finishes.of(number) ?? "uncounted"];
}

/** @param {Contest} contest @param {number} number @param {AbortSignal} signal */
export function playBoard(contest, number, signal) {
  const { puzzle, verdict } = contest.boards[number - 1];
  const { isPractice } = contest;
  const href = `#/contest/${contest.code}`;
  const up = { label: isPractice ? t("All the boards") : t("Boards and standings"), href };
  const place = t("{number} of {count}", { number, count: contest.state.count });
  // The host should learn of a newcomer who cannot make a first move.
  const terms = { startsAtOnce: true };
  const game = createGame(contestGame(contest.code, number, { puzzle, verdict }), signal, terms);
  const parts = { title: packedTitle(puzzle, number), switches: usualSwitches() };
  const counts = line(() => countWords(contest, number));
  if (contest.phase === "over") {
    onChange(
      () => contest.phase,
      () => location.replace(href),
      signal,
    );
    return screen(game, signal, {
      ...parts,
      header: [back(up), names(`${place} · ${contest.title}`), share, more(playTogether)],
      notes: [doubt, key],
      tools: USUAL_TOOLS,
      finish: finish({ lines: [helpUsed, !isPractice && counts], actions: [up] }),
    });
  }

  /** In a race, help can only have come between its end and its reopening. */
  const mayCount = () => isPractice || !Object.keys(game.help()).length;
  follow(() => {
    if (!contest.isPlaying) return location.replace(href);
    const [isWon, { sheet }] = [game.isWon(), game.position()];
    unfollowed(() => {
      contest.reports.note(number, isWon);
      if (isWon && mayCount()) contest.finishes.add(number, marksOf(sheet).walls);
    });
  }, signal);

  function onward() {
    const next = nextBoard(contest, number);
    const isOther = next > 0 && next !== number;
    return isOther && { label: t("Next board"), icon: ICONS.onward, href: `${href}/${next}` };
  }

  const time = !isPractice && h("span", { class: "time" }, countdown(contest, signal));
  return screen(game, signal, {
    ...parts,
    look: "in-contest",
    header: [back(up), names(`${place} · ${t("The host sees this board")}`), time, more()],
    notes: [verdict !== "unknown" && doubt, key, trouble(contest)],
    tools: isPractice ? USUAL_TOOLS : DRAWING,
    finish: finish({
      lines: [...(isPractice ? [helpUsed] : [line(t("Solved.")), counts]), trouble(contest)],
      card: false,
      actions: [onward, up],
    }),
  });
}
