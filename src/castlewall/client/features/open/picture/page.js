// At #/picture: what was read, over its picture, to be checked and corrected before it is played.

/** @import {Cell, Clue} from "../../../board/types.js" */
/** @import {PageContext} from "../../../shell/types.js" */
/** @import {Readings} from "./readings.js" */
import { picture } from "../../../board/picture.js";
import { cellSpot, cluesOf } from "../../../board/spots.js";
import { place } from "../../../board/words.js";
import { dress, h } from "../../../platform/dom.js";
import { ask } from "../../../platform/engine.js";
import { distinct, follow, state } from "../../../platform/state.js";
import { t } from "../../../platform/words.js";
import { back, moreButton, namesOf } from "../../../play/header.js";
import { createLayout } from "../../../play/layout.js";
import { tool } from "../../../play/tools.js";
import { puzzLink } from "../../../saves/link-text.js";
import { puzzleText } from "../../../saves/opened-boards.js";
import { keepPack } from "../../../saves/packs.js";
import { button } from "../../../shell/controls.js";
import { ICONS } from "../../../shell/icons.js";
import { notify } from "../../../shell/notices.js";
import { refresh } from "../../../shell/router.js";
import { editCopy } from "../../../widgets/edit-copy.js";
import { createKeypad } from "../../../widgets/keypad.js";
import { corrected } from "../corrected.js";
import { keepOpened } from "../keep.js";
import { markGrid } from "./marking.js";
import { lastReadings, unmarked } from "./readings.js";
import { createUnderlay } from "./underlay.js";
import { verdictLine } from "./verdict.js";

const FACES = {
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 3-3 4 4",
  grid: "M4 4h16v16H4zm0 8h16m-8-8v16",
};
/** @type {Record<Clue["colour"], Clue["colour"]>} */
const SWAPPED = { white: "black", black: "white", grey: "grey" };

/** @param {PageContext} context */
export function page({ signal }) {
  const readings = lastReadings();
  if (readings) return readingScreen(readings, signal);
  notify(
    corrected.read()
      ? t("A picture is not kept when the page is loaded again. What you corrected is in the box.")
      : t("A picture is not kept when the page is loaded again. Open it once more."),
  );
  history.replaceState(null, "", "#/open");
  refresh();
  // Open is being built in this page's place.
  throw signal.reason;
}

/** @param {Readings} readings @param {AbortSignal} signal */
function readingScreen(readings, signal) {
  const puzzle = () => readings.board().puzzle;
  const underlay = createUnderlay(readings, signal);
  const options = { puzzle: puzzle(), judge: false, overlay: underlay.draw };
  const { board, show } = createLayout(options, signal);
  const isBare = state(false);
  const mark = () => markGrid(readings.pages, readings.board(), readings.correct, signal);

  /** @param {Omit<Clue, "cell">} [clue] */
  function put(clue) {
    const cell = board.cursor;
    const others = puzzle().clues.filter((each) => cellSpot(each.cell) !== cellSpot(cell));
    isBare.set(false);
    setClues(readings, clue ? [...others, { ...clue, cell }] : others);
  }
  const { undo, redo, canUndo, canRedo } = readings;
  const keypad = createKeypad(board, { puzzle, put, erase: () => put(), undo, redo }, [
    ["z", { label: t("Undo"), icon: ICONS.undo, run: undo, enabled: canUndo }],
    ["y", { label: t("Redo"), icon: ICONS.redo, run: redo, enabled: canRedo }],
  ]);

  /** Its picture beside its reading. @param {Cell} cell */
  function comparison(cell) {
    const onclick = () => {
      board.moveCursor(cell);
      board.focus();
    };
    function reading() {
      const clue = distinct(() => cluesOf(puzzle()).get(cellSpot(cell)));
      const clues = clue ? [{ ...clue, cell: /** @type {Cell} */ ([0, 0]) }] : [];
      return picture({ width: 1, height: 1, clues }, { judge: false });
    }
    const look = { type: "button", class: "button", "aria-label": place(cell), onclick };
    return h("button", look, underlay.crop(cell), reading);
  }
  const unsure = () => distinct(() => readings.board().unsure);
  const leastSure = h(
    "div",
    {
      class: "least-sure",
      role: "group",
      "aria-labelledby": "least-sure",
      hidden: () => !unsure().length,
    },
    h("small", { id: "least-sure" }, t("Least sure")),
    () => unsure().map(comparison),
  );
  const darkness = () =>
    distinct(() => readings.board().dark) &&
    h(
      "div",
      { class: "darkness" },
      h("small", {}, t("A dark picture may have swapped black and white.")),
      button({ label: t("Swap them"), run: () => swap(readings) }),
    );
  const peek = tool({
    label: t("Picture"),
    icon: FACES.picture,
    quick: true,
    run: () => isBare.set(!isBare.get()),
  });
  const element = show({
    puzzle,
    look: () => (isBare.get() ? "reading bare-picture" : "reading"),
    header: header(readings, signal),
    overBoard: [underlay.paint],
    side: [
      h("div", { class: "outcome" }, verdictLine(puzzle, signal), darkness),
      leastSure,
      keypad.element,
    ],
    tools: [
      dress(peek, { "aria-pressed": () => `${isBare.get()}` }),
      tool({ label: t("Mark the grid"), icon: FACES.grid, run: mark }),
      () => {
        const label = distinct(() => readings.now().boards.length > 1)
          ? t("Play as a pack")
          : t("Play");
        return button(
          { label, icon: ICONS.play, run: () => play(readings, signal) },
          "tool primary",
        );
      },
    ],
  });
  follow(() => board.set({ puzzle: puzzle(), highlight: { cells: unsure() } }), signal);
  const links = () =>
    readings
      .now()
      .boards.map((each) => puzzLink(each.puzzle))
      .join("\n");
  follow(() => corrected.write(readings.canUndo() ? links() : null), signal);
  return {
    title: t("Check the reading"),
    element,
    shown: readings.board().unmarked ? mark : board.focus,
  };
}

/** @param {Readings} readings @param {Clue[]} clues */
function setClues({ board, correct }, clues) {
  correct({ ...board(), puzzle: { ...board().puzzle, clues } });
}

/** @param {Readings} readings */
function swap(readings) {
  const { clues } = readings.board().puzzle;
  setClues(
    readings,
    clues.map((clue) => ({ ...clue, colour: SWAPPED[clue.colour] })),
  );
}

/** @param {Readings} readings @param {AbortSignal} signal */
async function play(readings, signal) {
  const { boards } = readings.now();
  const text = boards.map(({ puzzle }) => puzzleText(puzzle)).join("\n");
  location.assign(
    boards.length > 1
      ? `#/packs/${keepPack(await ask("unpack", { text }, { signal }))}`
      : `#/opened/${keepOpened(await ask("open", { text }, { signal })).id}`,
  );
  corrected.write(null);
}

/** @param {Readings} readings @param {AbortSignal} signal */
function header(readings, signal) {
  const { now, board, pages } = readings;
  const hasSeveral = () => distinct(() => now().boards.length > 1);
  function eyebrow() {
    const { width, height } = board().puzzle;
    return [pages.length > 1 && t("page {page}", { page: board().page + 1 }), `${width}×${height}`]
      .filter(Boolean)
      .join(" · ");
  }
  /** @param {string} label @param {string} icon @param {number} step */
  function turn(label, icon, step) {
    const enabled = () => now().at + step in now().boards;
    return button(
      { label, icon, enabled, quick: true, run: () => readings.show(now().at + step) },
      "bare",
    );
  }
  const add = () =>
    markGrid(
      pages,
      unmarked(board().page),
      (reading) => readings.change(now().boards.toSpliced(now().at + 1, 0, reading), now().at + 1),
      signal,
    );
  const leaveOut = {
    label: t("Leave this board out"),
    icon: ICONS.close,
    run: () => readings.change(now().boards.toSpliced(now().at, 1)),
  };
  const entries = () => [
    { label: t("Swap black and white"), icon: ICONS.again, run: () => swap(readings) },
    { label: t("Mark another board"), icon: FACES.grid, run: add },
    ...(hasSeveral() ? [leaveOut] : []),
    { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(board().puzzle) },
  ];
  return [
    back({ label: t("Back to Open"), href: "#/open" }),
    namesOf(eyebrow, () =>
      hasSeveral()
        ? t("Board {number} of {count}", { number: now().at + 1, count: now().boards.length })
        : t("Check the reading"),
    ),
    () =>
      hasSeveral() && [
        turn(t("Previous board"), ICONS.back, -1),
        turn(t("Next board"), ICONS.forward, 1),
      ],
    moreButton(t("Check the reading"), entries),
  ];
}
