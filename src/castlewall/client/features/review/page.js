// The review of a recent solve, at #/review/ID. After a win, ?from= names the page to go back to.

/** @import {PageContext} from "../../shell/types.js" */
/** @import {Moment, Study} from "./moments.js" */

import { createBoard } from "../../board/board.js";
import { fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { settings } from "../../platform/settings.js";
import { sentenceGap, t } from "../../platform/words.js";
import { timeWords } from "../../play/clock.js";
import { tell, tellSteps } from "../../play/coach/panel.js";
import { solvedWords } from "../../play/help.js";
import { makeRoom, paper } from "../../play/screen.js";
import { dateWords, solveName } from "../../play/solves/names.js";
import { paceOf } from "../../play/solves/pace.js";
import { MOST_RECENT, recentSolve } from "../../play/solves/recent.js";
import { study } from "../../play/solves/study.js";
import { lessonOf } from "../../play/techniques.js";
import { button, enable } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { topDialog } from "../../shell/notices.js";
import { momentsOf, slowWall, verdictOf } from "./moments.js";
import { createPlayback } from "./playback.js";

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const id = parts.join("/");
  const solve = recentSolve(id);
  if (!solve) {
    throw new Refusal(
      t("This browser does not have that solve. It keeps the moves of up to {most} recent ones.", {
        most: MOST_RECENT,
      }),
    );
  }
  const { puzzle, moves } = solve;
  const pace = paceOf(solve);
  const host = h("div", { class: "board-host" });
  const board = createBoard(host, {
    puzzle,
    readOnly: true,
    shortcuts: false,
    label: t("Your solve"),
    colourStrands: settings().strandColours,
  });
  const playback = createPlayback(board, moves, pace, {
    onMove: showOverview,
    onPin: (pin) => showMoment(moments().findIndex((moment) => moment.pin === pin)),
    signal,
  });
  const panel = h("div", { class: "panel" });
  const overview = h("div", { class: "overview" });
  /** @type {Study} */
  let studied = solve.unique
    ? t("The coach is looking at it…")
    : t("The coach needs a board with one answer.");
  /** Which moment is being told of, or -1. */
  let current = -1;
  let failed = false;
  const moments = () => momentsOf(solve, pace, studied);

  /** What the coach's words need of a play screen. */
  const screen = {
    board,
    /** @param {HTMLElement | null} content */
    showPanel(content) {
      if (content) return void fill(panel, content);
      playback.goTo();
      showOverview();
      onward.focus();
    },
  };

  /** Back from a drill, or a reload, finds the same moment. @param {number} n */
  function setCurrent(n) {
    if (n !== current) history.replaceState({ ...history.state, moment: n }, "");
    current = n;
  }

  /** Closes a moment before it would leave the page. @param {Event} event */
  function putAway(event) {
    const { key, detail } = /** @type {any} */ (event);
    if (current < 0 || topDialog() || (key !== "Escape" && detail?.button !== "b")) return;
    event.preventDefault();
    screen.showPanel(null);
  }

  function showOverview() {
    setCurrent(-1);
    if (!overview.isConnected) fill(panel, overview);
    board.set({ highlight: playback.isAtEnd() ? slowWall(pace) : null, rulers: false });
  }

  /** @param {number} n */
  function showMoment(n) {
    if (!moments()[n]) return screen.showPanel(null);
    const { at, title, text, highlight, advice } = moments()[n];
    setCurrent(n);
    playback.goTo(at);
    const lesson = advice?.kind === "step" && lessonOf(advice.rule ?? "");
    const why = () => tellSteps(screen, advice?.steps ?? []);
    const offers = [
      ...(lesson ? [{ label: t("Drill it"), href: `${lesson}/drill` }] : []),
      ...(advice?.steps.length ? [{ label: t("Show me"), run: why }] : []),
      ...(failed && moments()[n].pin !== "!" ? [{ label: t("Try again"), run: askCoach }] : []),
    ];
    tell(screen, { title, text, highlight, offers });
  }

  /** @param {Moment} moment @param {number} n */
  function row({ pin, title, finding }, n) {
    const element = button({ label: title, run: () => showMoment(n) }, "row");
    element.prepend(
      h("b", { class: `pin ${pin === "!" ? "slip" : "stall"}`, "aria-hidden": "true" }, pin),
    );
    element.lastElementChild?.append(" ", h("small", {}, finding));
    return h("li", {}, element);
  }

  const drawOverview = () =>
    fill(
      overview,
      h(
        "p",
        {},
        h("b", {}, solvedWords(timeWords(solve.seconds), solve.help)),
        sentenceGap(),
        verdictOf(solve, pace),
      ),
      moments().length > 0 && h("ol", {}, ...moments().map(row)),
      slowWall(pace).links?.length
        ? h("small", {}, t("The lit wall took you the longest to find."))
        : null,
    );

  const askCoach = () =>
    study(id, solve, pace.stalls, signal)
      .then((advice) => {
        failed = false;
        if (solve.unique) studied = advice;
      })
      .catch((error) => {
        if (!(error instanceof Refusal) && error.name !== "AbortError") throw error;
        failed = true;
        studied = error instanceof Refusal ? error.message : t("The coach was not asked.");
      })
      .then(() => {
        if (signal.aborted) return;
        const held = [...overview.querySelectorAll("button")].indexOf(
          /** @type {any} */ (document.activeElement),
        );
        drawOverview().querySelectorAll("button")[held]?.focus();
        if (current >= 0) showMoment(current);
      });

  const onward = button(
    { label: t("Next moment"), icon: ICONS.lamp, run: () => showMoment(current + 1), quick: true },
    "tool",
  );
  enable(onward, moments().length > 0);
  const tools = h(
    "div",
    { class: "tools", role: "group", "aria-label": t("Tools") },
    ...playback.buttons,
    onward,
  );
  const name = solveName(id, puzzle);
  const element = h(
    "div",
    { class: "play review" },
    heading(name, solve.when),
    host,
    h("div", { class: "side" }, panel, playback.plot, tools),
    paper(() => puzzle, signal),
  );
  makeRoom(element, puzzle);
  drawOverview();
  showOverview();
  askCoach();
  for (const type of ["keydown", "pad"]) document.addEventListener(type, putAway, { signal });
  signal.addEventListener("abort", board.destroy);
  const shown = () => history.state?.moment >= 0 && showMoment(history.state.moment);
  return { title: t("Review: {name}", { name }), element, shown };
}

/** @param {string} name @param {number} when */
function heading(name, when) {
  const from = location.hash.split("?from=")[1];
  const label = from === undefined ? t("Back to your statistics") : t("Leave the review");
  const up = button({ label, icon: ICONS.back, href: `#/${from ?? "stats"}` }, "bare quiet");
  up.setAttribute("data-up", "");
  const eyebrow = h("p", { class: "eyebrow" }, `${t("Review")} · ${dateWords(when)}`);
  return h("header", {}, up, h("div", {}, eyebrow, h("h1", {}, name)));
}
