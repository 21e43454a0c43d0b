// The timed attempt at a chart: what costs it its rank, and what its finish says.

/** @import {Command, PageContext} from "../shell/types.js" */
/** @import {Kept} from "../saves/types.js" */
/** @import {Cause} from "../saves/types.js" */
/** @import {Chart} from "./chart-screen.js" */
/** @import {Standing} from "./records.js" */
import { marksOf } from "../board/spots.js";
import { dress } from "../platform/dom.js";
import { hasServer } from "../platform/host.js";
import { distinct, state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { finish, helpUsed, line, review, timeAndHelp } from "../play/finish.js";
import { createGame } from "../play/game.js";
import { back, more, names, playTogether, share } from "../play/header.js";
import { key, note } from "../play/notes.js";
import { clock } from "../play/pause.js";
import { screen } from "../play/screen.js";
import { usualSwitches } from "../play/switches.js";
import { USUAL_TOOLS } from "../play/tools.js";
import { attemptAt, causeOf, chartSolve, endAttempt, isUnsent } from "../saves/attempts.js";
import { confirm } from "../shell/dialog.js";
import { ICONS } from "../shell/icons.js";
import { refresh } from "../shell/router.js";
import { watchForBreaks } from "./breaks.js";
import { named, nameForm } from "./name-form.js";
import { handIn, unrank } from "./records.js";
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

/** @param {Chart} chart @param {Kept} kept @param {PageContext} context */
export function firstAttempt(chart, kept, { signal, guard }) {
  const { id, title, shelf, up } = chart;
  const isOver = () => Boolean(attemptAt(id)?.walls || chartSolve(id)?.confirmed);
  const atStake = () => distinct(() => hasServer && !attemptAt(id)?.cause && !isOver());
  /** What the server said of the win. */
  const standing = state(/** @type {Standing | null | "awaited"} */ (null));
  /** A ranked time is the server's, so the browser's is not shown while that is on its way. */
  const awaitsTime = () => standing.get() === "awaited" && isUnsent(id) && !causeOf(id);
  const best = topTen(id, `${shelf} · ${title}`, { signal });

  /** @param {Cause} cause */
  function giveUpRank(cause) {
    if (!atStake()) return;
    unrank(id, cause);
    play.say(whyUnranked(cause));
  }

  /** @param {keyof typeof QUESTIONS} cause */
  async function agreesTo(cause) {
    if (!atStake()) return true;
    if (!(await confirm(QUESTIONS[cause]))) return false;
    // Help that cannot come must not cost the rank.
    if (cause === "help") await game.answer();
    giveUpRank(cause);
    return true;
  }

  async function onWin() {
    if (isOver()) return;
    checkForBreak();
    endAttempt(id, kept.now.puzzle, marksOf(game.position().sheet).walls);
    standing.set("awaited");
    standing.set(await handIn(id, () => standing.set(null)));
  }

  const why = () => distinct(() => whyUnranked(causeOf(id)));
  named.set("");
  const checkForBreak = watchForBreaks(giveUpRank, signal);
  const game = createGame(kept, signal, {
    mayHelp: () => agreesTo("help"),
    mayPause: () => agreesTo("paused"),
    runsUnseen: atStake,
    startsAtOnce: !chart.late,
    onWin,
  });
  function eyebrow() {
    if (isOver() && !game.isWon()) return `${shelf} · ${t("Practice")}`;
    return hasServer ? `${shelf} · ${why() ? t("Unranked") : t("Ranked")}` : shelf;
  }
  const play = screen(game, signal, {
    title,
    tap: chart.tap,
    header: [
      ...[back(up), names(eyebrow)],
      (play) => dress(clock(play), { hidden: awaitsTime }),
      (play) => !atStake() && share(play),
      more(hasServer && best, (play) => !atStake() && playTogether(play)),
    ],
    notes: [note(why), key],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: outcome(chart, standing.get, awaitsTime, best),
  });
  guard(() => agreesTo("left"));
  addEventListener("beforeunload", (event) => atStake() && event.preventDefault(), { signal });
  return play;
}

/**
 * @param {Chart} chart @param {() => Standing | null | "awaited"} standing
 * @param {() => boolean} awaitsTime @param {Command} best shows the top ten
 */
function outcome({ id, up, onward }, standing, awaitsTime, best) {
  function heard() {
    const now = standing();
    return now === "awaited" ? null : now;
  }

  function rank() {
    if (standing() === "awaited") return line(t("Saving your time…"));
    const record = heard()?.record;
    if (record?.yours) {
      const name = record.name ?? named.get();
      return name ? recordLine({ ...record, name }, best) : nameForm();
    }
    const unranked = whyUnranked(causeOf(id));
    const later = t("The server cannot be reached. Your time runs on until your wall gets there.");
    return [
      unranked ? line(unranked) : isUnsent(id) && line(later),
      record && recordLine(record, best),
    ];
  }

  return finish({
    heading: () => Boolean(heard()?.record?.yours) && t("A new record"),
    lines: [
      (play) => (awaitsTime() ? helpUsed : timeAndHelp)(play),
      rank,
      () => standing() !== "awaited" && onward().line,
    ],
    onward: () => onward().next,
    actions: [
      () => !awaitsTime() && onward().action,
      { label: t("Practice"), icon: ICONS.again, run: refresh },
      (play) => !awaitsTime() && review(up)(play),
    ],
  });
}
