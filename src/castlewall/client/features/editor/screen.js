// The editor: the board, the verdict, and the keypad or the analysis.

/** @import {Highlight} from "../../board/types.js" */
/** @import {Draft} from "../../saves/drafts.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
import { marksOf } from "../../board/spots.js";
import { timelineWith } from "../../board/timeline.js";
import { dress, h, topDialog } from "../../platform/dom.js";
import { follow, state } from "../../platform/state.js";
import { t, tc } from "../../platform/words.js";
import { back, moreButton, namesOf, PRINT, shareButton } from "../../play/header.js";
import { createLayout } from "../../play/layout.js";
import { tool } from "../../play/tools.js";
import { titleOf } from "../../saves/opened-boards.js";
import { button } from "../../shell/controls.js";
import { SETTINGS } from "../../shell/frame.js";
import { ICONS } from "../../shell/icons.js";
import { SYMMETRIES } from "../../widgets/kinds.js";
import { CAME_WITH_WALL, offerOfWall } from "../../widgets/withheld-wall.js";
import { createAnalysis } from "./analysis.js";
import { askNames, askSize, askSymmetry } from "./dialogs.js";
import { mirrored, turned, withPuzzle } from "./edits.js";
import { askFinish } from "./finish.js";
import { settersKeypad } from "./keypad.js";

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
  const onChange = () =>
    current.change({ ...current.draft, walls: marksOf(board.position.sheet).walls });
  const lastSaid = state(/** @type {{words?: string, highlight?: Highlight, of?: Draft}} */ ({}));
  const said = () => (lastSaid.get().of === current.draft ? lastSaid.get() : {});
  const options = { puzzle: current.draft.puzzle, judge: false, onChange, onBlocked: say };
  const { board, show } = createLayout(options, signal);

  /** @type {Say} */
  function say(words, highlight) {
    lastSaid.set({ words, highlight, of: current.draft });
    if (highlight) board.bringIntoView(highlight);
  }

  /** @param {Highlight} highlight */
  function onChoose(highlight) {
    say("");
    board.bringIntoView(highlight);
  }

  const analysis = createAnalysis(current, onChoose, signal);
  const analysing = state(false);
  const swap = {
    label: t("Analysis"),
    icon: FACES.analysis,
    run: () => analysing.set(!analysing.get()),
  };
  const message = h("p", { class: "told", role: "status" }, () => said().words);
  function theirWall() {
    const offer = offerOfWall(current.id, ({ walls = [] }) =>
      current.change({ ...current.draft, walls }),
    );
    return offer && h("div", { class: "message" }, h("small", {}, CAME_WITH_WALL), button(offer));
  }
  const element = show({
    puzzle: () => current.draft.puzzle,
    look: () => (analysing.get() ? "editor analysing" : "editor"),
    header: header(current),
    side: [
      h("div", { class: "outcome" }, analysis.verdict, analysis.trouble, message, theirWall),
      analysis.list,
      settersKeypad(current, board, say),
    ],
    tools: [
      tool({
        label: t("Undo"),
        icon: ICONS.undo,
        run: current.undo,
        quick: true,
        enabled: current.canUndo,
      }),
      tool({
        label: t("Redo"),
        icon: ICONS.redo,
        run: current.redo,
        quick: true,
        enabled: current.canRedo,
      }),
      dress(button(swap, "tool swap"), { "aria-pressed": () => `${analysing.get()}` }),
      tool({
        label: t("Finish it"),
        icon: FACES.finish,
        run: () => askFinish(current, say, signal),
      }),
      tool({ label: t("Test-play"), icon: ICONS.play, href: `#/editor/${current.id}/test` }),
    ],
  });
  follow(() => {
    const { puzzle, walls } = current.draft;
    board.set({ puzzle, timeline: timelineWith(puzzle, { walls }) });
  }, signal);
  follow(() => {
    const lit = said().highlight ?? analysis.highlight();
    board.set({ highlight: { ...lit, locks: current.draft.locked } });
  }, signal);
  addEventListener("pad", (event) => shoulders(event, current), { capture: true, signal });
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
function header(current) {
  function eyebrow() {
    const { author } = current.draft.puzzle;
    const by = author ? t("Draft by {author}", { author }) : t("Draft");
    return current.symmetry === "off" ? by : `${SYMMETRIES[current.symmetry]} · ${by}`;
  }
  function shared() {
    const { puzzle, walls, locked } = current.draft;
    return { puzzle, draft: { walls, locks: locked } };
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
    PRINT,
    SETTINGS,
  ];
  return [
    back({ label: t("Back to the drafts"), href: "#/editor" }),
    namesOf(eyebrow, () => titleOf(current.draft)),
    shareButton(shared),
    moreButton(t("This draft"), () => entries),
  ];
}
