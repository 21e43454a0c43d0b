// The editor: the board, the verdict, and the keypad or the analysis.

/** @import {Highlight} from "../../board/types.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
import { createBoard } from "../../board/board.js";
import { marksOf } from "../../board/spots.js";
import { timelineWith } from "../../board/timeline.js";
import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { t, tc } from "../../platform/words.js";
import { SYMMETRIES } from "../../play/kinds.js";
import { titleOf } from "../../play/opened-boards.js";
import { makeRoom, paper } from "../../play/screen.js";
import { button, enable } from "../../shell/controls.js";
import { openMenu } from "../../shell/dialog.js";
import { SETTINGS } from "../../shell/frame.js";
import { ICONS } from "../../shell/icons.js";
import { topDialog } from "../../shell/notices.js";
import { createAnalysis } from "./analysis.js";
import { askNames, askSize, askSymmetry } from "./dialogs.js";
import { mirrored, turned, withPuzzle } from "./edits.js";
import { askFinish } from "./finish.js";
import { createKeypad } from "./keypad.js";

/**
 * Words beside the board, and what they point at. They stand until the next edit.
 * @typedef {(words: string, highlight?: Highlight) => void} Say
 */

const FACES = {
  resize: "M4 10V4h6m10 10v6h-6M4 4l6 6m10 10-6-6",
  turn: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 13",
  mirror: "M12 3v18M8 7l-5 10h5zm8 0 5 10h-5z",
  symmetry: "M4 4h6v6H4zm10 10h6v6h-6z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 .01 0M15 15l5 5",
  finish: "M4 20 15 9m2-6v3m4 1h-3m2 5-2-2m-6-6 2 2",
};

/** @param {CurrentDraft} current @param {AbortSignal} signal */
export function editorScreen(current, signal) {
  const host = h("div", { class: "board-host" });
  const onChange = () =>
    current.change({ ...current.draft, walls: marksOf(board.position.sheet).walls });
  const board = createBoard(host, { puzzle: current.draft.puzzle, judge: false, onChange });
  board.set({ onBlocked: (words) => say(words) });
  const message = h("p", { class: "told", role: "status" });
  /** @type {{finding: Highlight, said?: Highlight}} */
  const lit = { finding: {} };
  const light = () =>
    board.set({ highlight: { ...(lit.said ?? lit.finding), locks: current.draft.locked } });

  /** @type {Say} */
  function say(words, highlight) {
    message.textContent = words;
    lit.said = highlight;
    if (highlight) board.bringIntoView(highlight);
    light();
  }

  /** @param {Highlight} highlight */
  function onShow(highlight) {
    lit.finding = highlight;
    light();
  }

  /** @param {Highlight} highlight */
  function onChoose(highlight) {
    say("");
    board.bringIntoView(highlight);
  }

  const analysis = createAnalysis(current, { onShow, onChoose }, signal);
  const [undo, redo] = [
    button({ label: t("Undo"), icon: ICONS.undo, run: current.undo, quick: true }, "tool"),
    button({ label: t("Redo"), icon: ICONS.redo, run: current.redo, quick: true }, "tool"),
  ];
  const swap = () => {
    analyse.ariaPressed = `${element.classList.toggle("analysing")}`;
  };
  const analyse = Object.assign(
    button({ label: t("Analysis"), icon: FACES.analysis, run: swap }, "tool swap"),
    { ariaPressed: "false" },
  );
  const tools = h(
    "div",
    { class: "tools", role: "group", "aria-label": t("Tools") },
    undo,
    redo,
    analyse,
    button(
      { label: t("Finish it"), icon: FACES.finish, run: () => askFinish(current, say, signal) },
      "tool",
    ),
    button(
      { label: t("Test-play"), icon: ICONS.play, href: `#/editor/${current.id}/test` },
      "tool",
    ),
  );
  const words = h("div", { class: "outcome" }, analysis.verdict, analysis.trouble, message);
  const side = h(
    "div",
    { class: "side" },
    words,
    analysis.list,
    createKeypad(current, board, say),
    tools,
  );
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "play editor" },
    heading(current),
    host,
    side,
    paper(() => current.draft.puzzle, signal),
  );

  current.follow(() => {
    const { puzzle, walls } = current.draft;
    board.set({ puzzle, timeline: timelineWith(puzzle, { walls }) });
    makeRoom(element, puzzle);
    enable(undo, current.past.length > 0);
    enable(redo, current.future.length > 0);
    say("");
  });
  addEventListener("pad", (event) => shoulders(event, current), { capture: true, signal });
  signal.addEventListener("abort", board.destroy);
  return { title: t("Editor"), element, shown: board.focus };
}

/** The board's own Undo knows only the loop. @param {Event} event @param {CurrentDraft} current */
function shoulders(event, current) {
  const { button } = /** @type {CustomEvent<{button: string}>} */ (event).detail;
  const run = { lb: current.undo, rb: current.redo }[button];
  if (!run || topDialog()) return;
  event.stopPropagation();
  run();
}

/** @param {CurrentDraft} current */
function heading(current) {
  const up = button(
    { label: t("Back to the drafts"), icon: ICONS.back, href: "#/editor" },
    "bare quiet",
  );
  up.setAttribute("data-up", "");
  const [eyebrow, title] = [h("p", { class: "eyebrow" }), h("h1")];
  current.follow(() => {
    const { puzzle } = current.draft;
    const by = puzzle.author ? t("Draft by {author}", { author: puzzle.author }) : t("Draft");
    eyebrow.textContent =
      current.symmetry === "off" ? by : `${SYMMETRIES[current.symmetry]} · ${by}`;
    title.textContent = titleOf(current.draft);
  });
  async function share() {
    const { openShare } = await load(import("../../play/share.js"), "play/share.css");
    const { puzzle, walls, locked } = current.draft;
    await openShare({ puzzle, draft: { walls, locks: locked } });
  }
  const entries = [
    { label: t("Title and author"), icon: ICONS.pen, run: () => askNames(current) },
    { label: t("Resize"), icon: FACES.resize, run: () => askSize(current) },
    { label: t("Turn"), icon: FACES.turn, run: () => current.change(turned(current.draft)) },
    {
      label: tc("verb", "Mirror"),
      icon: FACES.mirror,
      run: () => current.change(mirrored(current.draft)),
    },
    { label: t("Symmetric placing"), icon: FACES.symmetry, run: () => askSymmetry(current) },
    {
      label: t("Clear the loop"),
      icon: ICONS.clear,
      run: () => current.change({ ...current.draft, walls: [] }),
    },
    {
      label: t("Clear the clues"),
      icon: ICONS.clear,
      run: () => current.change(withPuzzle(current.draft, { clues: [] })),
    },
    { label: t("Print"), icon: ICONS.print, run: () => print() },
    SETTINGS,
  ];
  return h(
    "header",
    {},
    up,
    h("div", {}, eyebrow, title),
    button({ label: t("Share"), icon: ICONS.share, run: share }, "bare quiet"),
    button(
      { label: t("More"), icon: ICONS.more, run: () => openMenu(t("This draft"), entries) },
      "bare quiet",
    ),
  );
}
