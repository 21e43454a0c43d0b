// One review on screen: the player's own, one that came in a link, or a contestant's.

/** @import {Review} from "../saves/solves/reviews.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Study} from "./moments.js" */

import { tell, tellSteps } from "../coach/panel.js";
import { study, whyWrong } from "../coach/study.js";
import { lessonOf } from "../coach/techniques.js";
import { h, topDialog } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { isAbort } from "../platform/signals.js";
import { onChange, state } from "../platform/state.js";
import { sentenceGap, t } from "../platform/words.js";
import { back, namesOf } from "../play/header.js";
import { createLayout } from "../play/layout.js";
import { tool } from "../play/tools.js";
import { puzzleText } from "../saves/opened-boards.js";
import { settings } from "../saves/settings.js";
import { paceOf } from "../saves/solves/pace.js";
import { ICONS } from "../shell/icons.js";
import { refresh } from "../shell/router.js";
import { createPanel } from "../widgets/panel.js";
import { solvedWords } from "../widgets/solve-words.js";
import { timeWords } from "../widgets/time.js";
import { momentsOf, pinnedRow, slowWall, verdictOf } from "./moments.js";
import { createPlayback } from "./playback.js";

const NEEDS_ONE = t("The coach needs a board with one answer.");

/**
 * Another player's rests at the empty board, and needs no coach until a moment is shown.
 * @param {Review} solve
 * @param {{name: string, eyebrow: string, up: Command, action: HTMLElement,
 *   onUnique?: () => void, isHosts?: boolean}} _ `onUnique` has the answers counted, if there is
 *   doubt. Nothing is kept from the host of a contest.
 * @param {AbortSignal} signal
 */
export function reviewScreen(solve, { name, eyebrow, up, action, onUnique, isHosts }, signal) {
  const isOwn = Boolean(solve.id);
  const { puzzle, moves } = solve;
  const pace = paceOf(solve);
  const colourStrands = settings().strandColours;
  const options = {
    puzzle,
    readOnly: true,
    shortcuts: false,
    label: isOwn ? t("Your solve") : eyebrow,
    colourStrands,
  };
  const { board, show } = createLayout(options, signal);
  const panel = createPanel(signal);
  const playback = createPlayback(board, moves, pace, {
    start: isOwn || isHosts ? moves.steps.length : 0,
    onMove: showOverview,
    onPin: (pin) => showMoment(moments().findIndex((moment) => moment.pin === pin)),
    signal,
  });
  const waiting = t("The coach is looking at it…");
  const studied = state(/** @type {{study: Study, failed?: true}} */ ({ study: waiting }));
  const moments = () => momentsOf(solve, pace, studied.get().study);
  /** Which moment is being told of, or -1. */
  let current = -1;
  let isAsked = false;
  /** @type {import("../coach/panel.js").CoachedScreen} */
  const screen = { board, showPanel: panel.show };

  /** Back from a drill, or a reload, finds the same moment. @param {number} n */
  function setCurrent(n) {
    if (n !== current) history.replaceState({ ...history.state, moment: n }, "");
    current = n;
  }

  function showOverview() {
    setCurrent(-1);
    panel.show(null);
    board.set({ highlight: playback.isAtEnd() ? slowWall(pace) : null, rulers: false });
  }

  function leaveMoment() {
    if (current < 0 || panel.isShown()) return;
    playback.goTo();
    showOverview();
    onward.focus();
  }

  /** @param {number} n */
  function showMoment(n) {
    if (!moments()[n]) return panel.show(null);
    const { at, pin, title, text, highlight, steps = [], rule = "" } = moments()[n];
    if (!isAsked) askCoach();
    setCurrent(n);
    playback.goTo(at);
    const lesson = lessonOf(rule);
    const why = () => tellSteps(screen, steps, leaveMoment);
    const offers = [
      ...(lesson ? [{ label: t("Drill it"), href: `${lesson}/drill` }] : []),
      ...(steps.length ? [{ label: pin === "!" ? t("Why?") : t("Show me"), run: why }] : []),
      ...(studied.get().failed ? [{ label: t("Try again"), run: askCoach }] : []),
    ];
    tell(screen, { title, text, highlight, offers, onClose: leaveMoment });
  }

  /** A link can be won before its answers are counted. */
  async function countAnswers() {
    const counted = onUnique && (await ask("solve", { puzzle: puzzleText(puzzle) }, { signal }));
    if (counted?.verdict !== "unique") return studied.set({ study: NEEDS_ONE });
    onUnique?.();
    if (!topDialog()) refresh();
    else topDialog()?.addEventListener("close", refresh, { signal });
  }

  const askCoach = async () => {
    isAsked = true;
    try {
      if (!solve.unique) return await countAnswers();
      const stalls = await study(solve, pace.stalls, signal);
      const slip = pace.slip && (await whyWrong(solve, pace.slip, signal));
      studied.set({ study: { stalls, slip } });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal) && !isAbort(error)) throw error;
      const why = error instanceof Refusal ? error.message : t("The coach was not asked.");
      studied.set({ study: why, failed: true });
    }
  };

  const time = timeWords(solve.seconds);
  const outcome = solve.answer
    ? t("Not solved after {time}.", { time })
    : solvedWords(time, solve.help);
  const overview = h(
    "div",
    { class: "overview" },
    h("p", {}, h("b", {}, outcome), sentenceGap(), verdictOf(solve, pace, isOwn)),
    () =>
      moments().length > 0 &&
      h("ol", {}, ...moments().map((moment, n) => pinnedRow(moment, () => showMoment(n)))),
    isOwn &&
      Boolean(slowWall(pace).links?.length) &&
      h("small", {}, t("The lit wall took you the longest to find.")),
  );
  const onward = tool({
    ...{ label: t("Next moment"), icon: ICONS.lamp, quick: true },
    run: () => showMoment(current + 1),
    enabled: () => moments().length > 0,
  });
  const element = show({
    look: () => "review",
    header: [back(up), namesOf(eyebrow, name), action],
    side: [
      () => (panel.isShown() ? panel.element : h("div", { class: "panel" }, overview)),
      playback.plot,
    ],
    tools: [...playback.buttons, onward],
  });
  showOverview();
  if (isOwn || isHosts) askCoach();
  onChange(studied.get, () => current >= 0 && showMoment(current), signal);
  const shown = () => history.state?.moment >= 0 && showMoment(history.state.moment);
  return { title: t("Review: {name}", { name }), element, shown };
}
