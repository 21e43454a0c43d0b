// One board of a contest: with no help while the round runs, and with all of it afterwards.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Finish} from "../../play/types.js" */
/** @import {Contest} from "./contest.js" */
import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { load } from "../../platform/load.js";
import { t } from "../../platform/words.js";
import { MEANINGS, puzzleText } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { waitFor } from "../../shell/waiting.js";
import { contestGame } from "./kept.js";
import { countdown, rebuildOn, trouble } from "./parts.js";

/** @param {Puzzle} puzzle @param {number} number */
export const boardTitle = ({ title }, number) =>
  title ? `${number}. ${title}` : t("Board {number}", { number });

/**
 * The first unsolved board after this one, going round; 0 if there is none.
 * @param {Contest} contest @param {number} after
 */
export function nextBoard(contest, after) {
  const order = contest.boards.map((_, n) => ((after + n) % contest.boards.length) + 1);
  return order.find((number) => !contest.finishOf(number)) ?? 0;
}

/** @param {Puzzle} puzzle @param {AbortSignal} pageSignal */
export async function walkthrough(puzzle, pageSignal) {
  const coach = await load(import("../../play/coach/walkthrough.js"), "play/coach/coach.css");
  const explanation = await waitFor(t("The coach is solving it"), pageSignal, (signal) =>
    ask("explain", { puzzle, to_the_end: true }, { signal }),
  );
  coach.openWalkthrough(puzzle, explanation, new Map());
}

/** @param {Contest} contest @param {number} number @param {AbortSignal} signal */
export function playBoard(contest, number, signal) {
  const { puzzle, verdict } = contest.boards[number - 1];
  const [over, href] = [contest.state.phase === "over", `#/contest/${contest.code}`];
  const up = { label: t("Boards and standings"), href };
  const place = t("{number} of {count}", { number, count: contest.state.count });
  const isOn = () => contest.state.phase === "running" && !contest.isRemoved && !contest.gone;

  /** @returns {Finish} */
  function finish() {
    const next = isOn() && nextBoard(contest, number);
    const onward = { label: t("Next board"), icon: ICONS.onward, href: `${href}/${next}` };
    const words = {
      counted: t("It counts."),
      unsent: t("It is being sent, and counts from when it reaches the server."),
      uncounted: t("It does not count in the contest."),
    }[contest.finishOf(number) ?? "uncounted"];
    return { content: [h("p", {}, words)], actions: next ? [onward, up] : [up] };
  }

  const play = playScreen(
    contestGame(contest.code, number, { puzzle, verdict }),
    {
      title: puzzle.title || t("Board {number}", { number }),
      eyebrow: `${place} · ${contest.title}`,
      up,
      note: verdict === "unknown" ? "" : MEANINGS[verdict],
      clock: false,
      review: false,
      help: over,
      share: over,
      fetchAnswer: async () =>
        (await ask("open", { text: puzzleText(puzzle) }, { signal })).solution,
      finish,
    },
    signal,
  );
  if (over) return play;

  function sendWin() {
    if (!play.board.review.won || !isOn()) return;
    contest.finish(number, marksOf(play.board.position.sheet).walls);
  }
  play.onChange(sendWin);
  sendWin();
  play.element.classList.add("in-contest");
  play.element.querySelector("header .time")?.append(countdown(contest, signal));
  play.addNote(trouble(contest, signal));
  const key = () => contest.finishOf(number);
  rebuildOn(contest, signal, h("div"), key, () => play.set({}));
  contest.follow(() => isOn() || location.replace(href), signal);
  return play;
}
