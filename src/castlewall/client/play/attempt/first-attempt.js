// The timed attempt at a chart: what costs it its rank, and what its finish says.

import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
/** @import {Command, PageContext} from "../../shell/types.js" */
/** @import {Finish, Game, PlayOptions} from "../types.js" */
/** @import {Cause} from "./attempts.js" */
/** @import {Chart} from "./chart-screen.js" */
/** @import {Standing} from "./records.js" */
import { hasServer } from "../../platform/host.js";
import { settings } from "../../platform/settings.js";
import { anySignal } from "../../platform/signals.js";
import { t } from "../../platform/words.js";
import { confirm } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { playScreen } from "../screen.js";
import { amend, attemptAt, finishOf } from "./attempts.js";
import { nameForm } from "./name-form.js";
import { finishAttempt, unrank } from "./records.js";
import { startStopwatch } from "./stopwatch.js";
import { topTen } from "./top-ten.js";
import { recordLine, whyUnranked } from "./words.js";

const QUESTIONS = {
  left: {
    title: t("Leave this attempt?"),
    text: t("Your wall is saved and you can finish it later, but it will set no record."),
    yes: t("Leave"),
    no: t("Stay"),
  },
  paused: {
    title: t("Pause this attempt?"),
    text: t("You can still finish and see your time, but this attempt will set no record."),
    yes: t("Pause"),
  },
  help: {
    title: t("Use help?"),
    text: t("You can still finish and see your time, but this attempt will set no record."),
    yes: t("Use help"),
  },
};

/** @param {Chart} chart @param {Game} game @param {PlayOptions} options @param {PageContext} _ */
export function firstAttempt(chart, game, options, { signal, guard }) {
  const { id } = chart;
  const now = () => attemptAt(id).read();
  const atStake = () => hasServer && !now()?.cause && !now()?.finish;
  const stop = new AbortController();
  const best = topTen(id, `${chart.shelf} · ${chart.title}`, { signal, onNamed });
  let paused = false;
  /** Undefined while it is awaited. @type {Standing | null | undefined} */
  let standing = null;

  /** @param {Cause} cause */
  function giveUpRank(cause) {
    if (!atStake()) return;
    unrank(id, cause);
    draw();
    play.say(whyUnranked(cause));
  }

  /** @param {keyof typeof QUESTIONS} cause */
  async function agreesTo(cause) {
    if (!atStake()) return true;
    if (!(await confirm(QUESTIONS[cause]))) return false;
    // Help that cannot come must not cost the rank.
    if (cause === "help") await play.answer();
    giveUpRank(cause);
    return true;
  }

  async function onWin() {
    stop.abort();
    if (now()?.finish) return;
    standing = undefined;
    const { walls } = marksOf(play.board.position.sheet);
    standing = await finishAttempt(id, walls, Math.round(elapsed()));
    draw();
  }

  function onNamed() {
    if (standing?.record?.yours) standing.record.name = settings().name;
    draw();
  }

  function draw() {
    const { cause, finish } = now() ?? {};
    const note = whyUnranked(standing !== undefined && finish ? finish.cause : cause);
    const rank = note ? t("Unranked") : t("Ranked");
    play.set({
      eyebrow: hasServer ? `${options.eyebrow} · ${rank}` : options.eyebrow,
      note,
      share: !atStake(),
    });
  }

  /** @param {number} elapsed Time alone does not bring back an attempt that was erased. */
  const onTick = (elapsed) => now() && amend(id, () => ({ elapsed }));
  const running = anySignal(signal, stop.signal);
  const listeners = { isRanked: atStake, isPaused: () => paused, onTick, onBreak: giveUpRank };
  const { elapsed, tick } = startStopwatch(now()?.elapsed ?? 0, listeners, running);
  const play = playScreen(
    game,
    {
      ...options,
      clock: () => (now()?.finish?.milliseconds ?? elapsed()) / 1000,
      mayHelp: () => agreesTo("help"),
      mayPause: () => agreesTo("paused"),
      onPause(isPaused) {
        paused = isPaused;
        if (!running.aborted) tick();
      },
      onWin,
      menu: () => (hasServer ? [best] : []),
      finish: () => outcome(chart, standing, best, onNamed),
    },
    signal,
  );
  guard(() => agreesTo("left"));
  addEventListener("beforeunload", (event) => atStake() && event.preventDefault(), { signal });
  // Another tab's clock writes every second, so only news redraws.
  const news = () => JSON.stringify([now()?.cause, now()?.finish?.sent]);
  let heard = news();
  attemptAt(id).watch(() => {
    if (news() !== heard) draw();
    heard = news();
  }, signal);
  // An import can bring a finished wall without its finish.
  if (play.board.review.won) onWin();
  draw();
  return play;
}

/**
 * @param {Chart} chart @param {Standing | null | undefined} standing
 * @param {Command} best shows the top ten @param {() => void} onNamed
 * @returns {Finish}
 */
function outcome({ id, onward }, standing, best, onNamed) {
  const { action, line } = onward(standing);
  const actions = [action, { label: t("Practice"), icon: ICONS.again, run: refresh }];
  if (standing === undefined) return { content: [h("p", {}, t("Saving your time…"))], actions };
  const record = standing?.record;
  if (record?.yours) {
    const content = [record.name ? recordLine(record, best) : nameForm(onNamed), line];
    return { heading: t("A new record"), content, actions };
  }
  const unranked = whyUnranked(finishOf(id)?.cause);
  const content = [unranked && h("p", {}, unranked), record && recordLine(record, best), line];
  return { content, actions };
}
