// The editor: the board, the verdict, and the keypad or the analysis.

/** @import {Highlight} from "../../board/types.js" */
/** @import {Desk} from "./current-draft.js" */
import { createBoard } from "../../board/board.js";
import { marksOf } from "../../board/spots.js";
import { timelineWith } from "../../board/timeline.js";
import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { titleOf } from "../../play/opened-boards.js";
import { makeRoom, paper } from "../../play/screen.js";
import { button, enable } from "../../shell/controls.js";
import { openMenu } from "../../shell/dialog.js";
import { SETTINGS } from "../../shell/frame.js";
import { ICONS } from "../../shell/icons.js";
import { topDialog } from "../../shell/notices.js";
import { createAnalysis } from "./analysis.js";
import { askFinish, askNames, askSize, askSymmetry } from "./dialogs.js";
import { mirrored, turned, withPuzzle } from "./edits.js";
import { createKeypad } from "./keypad.js";

const FACES = {
  resize: "M4 10V4h6m10 10v6h-6M4 4l6 6m10 10-6-6",
  turn: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 13",
  mirror: "M12 3v18M8 7l-5 10h5zm8 0 5 10h-5z",
  symmetry: "M4 4h6v6H4zm10 10h6v6h-6z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 .01 0M15 15l5 5",
  finish: "M4 20 15 9m2-6v3m4 1h-3m2 5-2-2m-6-6 2 2",
  test: "M8 5v14l11-7z",
};

/** @param {Desk} desk @param {AbortSignal} signal */
export function editorScreen(desk, signal) {
  const host = h("div", { class: "board-host" });
  const onChange = () => desk.change({ ...desk.draft, walls: marksOf(board.position.sheet).walls });
  const board = createBoard(host, { puzzle: desk.draft.puzzle, judge: false, onChange });
  const message = h("p", { class: "told", role: "status" });
  /** @type {{finding: Highlight, said?: Highlight}} */
  const lit = { finding: {} };
  const light = () =>
    board.set({ highlight: { ...(lit.said ?? lit.finding), locks: desk.draft.locked } });

  /** It stands until the next edit. @param {string} words @param {Highlight} [highlight] */
  function say(words, highlight) {
    message.textContent = words;
    lit.said = highlight;
    light();
  }

  const analysis = createAnalysis(
    desk,
    (highlight) => {
      lit.finding = highlight;
      light();
    },
    signal,
  );
  analysis.list.addEventListener("click", () => say(""));
  const [undo, redo] = [
    button({ label: "Undo", icon: ICONS.undo, run: desk.undo }, "tool"),
    button({ label: "Redo", icon: ICONS.redo, run: desk.redo }, "tool"),
  ];
  const swap = () => {
    analyse.ariaPressed = `${element.classList.toggle("analysing")}`;
  };
  const analyse = Object.assign(
    button({ label: "Analysis", icon: FACES.analysis, run: swap }, "tool swap"),
    { ariaPressed: "false" },
  );
  const tools = h(
    "div",
    { class: "tools", role: "group", "aria-label": "Tools" },
    undo,
    redo,
    analyse,
    button(
      { label: "Finish it", icon: FACES.finish, run: () => askFinish(desk, say, signal) },
      "tool",
    ),
    button({ label: "Test-play", icon: FACES.test, href: `#/editor/${desk.id}/test` }, "tool"),
  );
  const words = h("div", { class: "outcome" }, analysis.verdict, message);
  const side = h(
    "div",
    { class: "side" },
    words,
    analysis.list,
    createKeypad(desk, board, say),
    tools,
  );
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "play editor" },
    heading(desk, say),
    host,
    side,
    paper(() => desk.draft.puzzle, signal),
  );

  desk.follow(() => {
    const { puzzle, walls } = desk.draft;
    board.set({ puzzle, timeline: timelineWith(puzzle, { walls }) });
    makeRoom(element, puzzle);
    enable(undo, desk.memory.past.length > 0);
    enable(redo, desk.memory.future.length > 0);
    say("");
  });
  addEventListener("pad", (event) => shoulders(event, desk), { capture: true, signal });
  signal.addEventListener("abort", board.destroy);
  return { title: "Editor", element, shown: board.focus };
}

/** The board's own Undo knows only the loop. @param {Event} event @param {Desk} desk */
function shoulders(event, desk) {
  const { button } = /** @type {CustomEvent<{button: string}>} */ (event).detail;
  const run = { lb: desk.undo, rb: desk.redo }[button];
  if (!run || topDialog()) return;
  event.stopPropagation();
  run();
}

/** @param {Desk} desk @param {(words: string) => void} say */
function heading(desk, say) {
  const up = button(
    { label: "Back to the drafts", icon: ICONS.back, href: "#/editor" },
    "bare quiet",
  );
  up.setAttribute("data-up", "");
  const [eyebrow, title] = [h("p", { class: "eyebrow" }), h("h1")];
  desk.follow(() => {
    const { puzzle } = desk.draft;
    eyebrow.textContent = puzzle.author ? `Draft by ${puzzle.author}` : "Draft";
    title.textContent = titleOf(desk.draft);
  });
  const share = async () =>
    (await load(import("../../play/share.js"), "play/share.css")).openShare({
      puzzle: desk.draft.puzzle,
    });
  const entries = [
    { label: "Title and author", icon: ICONS.pen, run: () => askNames(desk) },
    { label: "Resize", icon: FACES.resize, run: () => askSize(desk, say) },
    { label: "Turn", icon: FACES.turn, run: () => desk.change(turned(desk.draft)) },
    { label: "Mirror", icon: FACES.mirror, run: () => desk.change(mirrored(desk.draft)) },
    { label: "Symmetric placing", icon: FACES.symmetry, run: () => askSymmetry(desk) },
    {
      label: "Clear the loop",
      icon: ICONS.clear,
      run: () => desk.change({ ...desk.draft, walls: [] }),
    },
    {
      label: "Clear the clues",
      icon: ICONS.clear,
      run: () => desk.change(withPuzzle(desk.draft, { clues: [] })),
    },
    { label: "Print", icon: ICONS.print, run: () => print() },
    SETTINGS,
  ];
  return h(
    "header",
    {},
    up,
    h("div", {}, eyebrow, title),
    button({ label: "Share", icon: ICONS.share, run: share }, "bare quiet"),
    button(
      { label: "More", icon: ICONS.more, run: () => openMenu("This draft", entries) },
      "bare quiet",
    ),
  );
}
