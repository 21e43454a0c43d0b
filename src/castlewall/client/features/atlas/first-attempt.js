// The timed attempt at a chart: what costs it its rank, and what its finish says.

/** @import {Finish, Game, PlayOptions} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Cause, Standing} from "./attempts.js" */
import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { askServer } from "../../platform/server.js";
import { settings } from "../../platform/settings.js";
import { playScreen } from "../../play/screen.js";
import { confirm } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { agreeName, amend, attemptAt, finishAttempt, keepLocal } from "./attempts.js";
import { nameForm } from "./name.js";
import { shareResult, streakWords } from "./result.js";
import { startStopwatch } from "./stopwatch.js";
import { dayOf, localWords, recordLine, SHELVES } from "./words.js";

/** @type {Record<"left" | "help", Parameters<typeof confirm>[0]>} */
const QUESTIONS = {
  left: {
    title: "Leave this attempt?",
    text: "Your wall is saved and you can finish it later, but it will set no record.",
    yes: "Leave",
    no: "Stay",
  },
  help: {
    title: "Use help?",
    text: "You can still finish and see your time, but this attempt will set no record.",
    yes: "Use help",
  },
};

/** @param {Game} game @param {PlayOptions} options @param {PageContext} context */
export function firstAttempt(game, options, { signal, guard }) {
  const { id } = game;
  const now = () => attemptAt(id).read();
  const atStake = () => !now()?.cause && !now()?.finish;
  const stop = new AbortController();
  /** Undefined while it is awaited. @type {Standing | null | undefined} */
  let standing = null;

  /** @param {Cause} cause */
  function giveUpRank(cause) {
    if (!atStake()) return;
    keepLocal(id, cause);
    draw();
    play.say(localWords(cause));
  }

  /** @param {keyof typeof QUESTIONS} cause */
  async function agreesTo(cause) {
    if (!atStake()) return true;
    if (!(await confirm(QUESTIONS[cause]))) return false;
    // Help that cannot come must not cost the rank.
    if (cause === "help") await askServer("healthz", { signal });
    giveUpRank(cause);
    return true;
  }

  async function onWin() {
    stop.abort();
    if (now()?.finish) return;
    standing = undefined;
    const { walls } = marksOf(play.board.position.sheet);
    const told = await finishAttempt(id, walls, Math.round(elapsed()));
    if (told?.record?.yours) await agreeName(told.name);
    standing = told;
    draw();
  }

  function draw() {
    const { cause, finish } = now() ?? {};
    const local = standing === undefined ? cause : finish ? finish.cause : cause;
    play.set({
      eyebrow: `${options.eyebrow} · ${local ? "Stays local" : "Ranked"}`,
      note: local ? localWords(local) : "",
      share: !atStake(),
    });
  }

  /** @param {number} elapsed Time alone does not bring back an attempt that was erased. */
  const onTick = (elapsed) => now() && amend(id, () => ({ elapsed }));
  const running = AbortSignal.any([signal, stop.signal]);
  const elapsed = startStopwatch(now()?.elapsed ?? 0, { onTick, onBreak: giveUpRank }, running);
  const play = playScreen(
    game,
    {
      ...options,
      clock: () => (now()?.finish?.milliseconds ?? elapsed()) / 1000,
      mayHelp: () => agreesTo("help"),
      onWin,
      finish: () => finishOf(id, standing, draw),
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

/** @type {(id: string, standing: Standing | null | undefined, redraw: () => void) => Finish} */
function finishOf(id, standing, redraw) {
  const cause = attemptAt(id).read()?.finish?.cause;
  const record = standing?.record;
  const practice = { label: "Practice", icon: ICONS.again, run: refresh };
  const actions = [onward(id, standing?.streak), practice];
  const streak = dayOf(id) && standing?.streak ? h("p", {}, streakWords(standing.streak)) : null;
  if (standing === undefined) return { content: [h("p", {}, "Saving your time…")], actions };
  if (!record?.yours) {
    const content = [cause && h("p", {}, localWords(cause)), record && recordLine(record), streak];
    return { content, actions };
  }
  const { name } = settings();
  const content = [name ? recordLine({ ...record, name }) : nameForm(redraw), streak];
  return { heading: "A new record", content, actions };
}

/** @param {string} id @param {number} [streak] */
function onward(id, streak) {
  if (dayOf(id))
    return { label: "Share result", icon: ICONS.share, run: () => shareResult(id, streak) };
  const all = SHELVES.flatMap(({ ids }) => ids);
  const at = all.indexOf(id);
  const next = [...all.slice(at + 1), ...all.slice(0, at)].find(
    (each) => !attemptAt(each).read()?.finish,
  );
  if (!next) return { label: "See the atlas", icon: ICONS.map, href: "#/atlas" };
  return { label: "Next chart", icon: ICONS.onward, href: `#/chart/${next}` };
}
