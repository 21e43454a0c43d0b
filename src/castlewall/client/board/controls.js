// What a tap, a drag or a key means with the tool in hand. The cursor, the selection and a stroke
// under way live here, outside the timeline.

/** @import {Point} from "./camera.js" */
/** @import {Action, Direction, Options, Spot} from "./types.js" */

import { t } from "../platform/words.js";
import { cellSpot, cluesOf, onBoard, placeOf, TOWARDS, xOf, yOf } from "./spots.js";
import { areNeighbours, cellAt, offCentre, startStroke } from "./stroke.js";
import { isOpen, positionOf } from "./timeline.js";
import { blockedWords, place, rayWords } from "./words.js";

/** @typedef {ReturnType<typeof createControls>} Controls */
/**
 * @typedef {object} State
 * @property {Spot} cursor
 * @property {Spot | null} selected
 * @property {Spot | null} inspected The clue whose ray is shown.
 * @property {Spot | null} blocked The clue or cross that has just stopped a stroke.
 * @property {Action | null} pending What the gesture in hand would do.
 */
/** @typedef {{move: (to: Point) => void, commit: () => void}} Drag */

/** @type {(right: number, down: number) => Direction} */
const heading = (right, down) =>
  Math.abs(right) > Math.abs(down) ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up";

/** @type {(point: Point) => Spot} */
const cornerNear = ({ x, y }) => cellAt({ x: x + 0.5, y: y + 0.5 });

/**
 * @param {Options} options The board's own, always up to date.
 * @param {{dispatch: (action: Action) => boolean, changed: () => void, say: (words: string) =>
 *   void}} board
 */
export function createControls(options, { dispatch, changed, say }) {
  /** @type {State} */
  const state = {
    cursor: cellSpot([0, 0]),
    selected: null,
    inspected: null,
    blocked: null,
    pending: null,
  };
  const sheet = () => positionOf(options.timeline).sheet;
  const open = (/** @type {Spot} */ cell) => isOpen(options.puzzle, sheet(), cell);

  /** @param {Action} action */
  function act(action) {
    const follows = options.followsForced && (action.type === "stroke" || action.type === "cross");
    return !options.readOnly && dispatch(follows ? { ...action, follows } : action);
  }

  /** @type {(cells: Spot[]) => Action} */
  const stroke = (cells) => ({
    type: "stroke",
    cells: cells.map(placeOf),
    gaps: options.tool === "gap",
  });
  /** @type {(cells: Spot[]) => Action} */
  const cross = (cells) => ({ type: "cross", cells: cells.map(placeOf) });
  /** A corner goes by the cell whose top left it is. @type {(cells: Spot[]) => Action} */
  const corners = (cells) => ({ type: "corners", corners: cells.map(placeOf) });

  /** @param {Action | null} action */
  function preview(action) {
    if (JSON.stringify(action) === JSON.stringify(state.pending)) return;
    state.pending = options.readOnly ? null : action;
    changed();
  }

  function commit() {
    const { pending } = state;
    preview(null);
    return pending !== null && act(pending);
  }

  /** @param {Spot | null} cell */
  function block(cell) {
    if (options.readOnly || !(cell || state.blocked)) return;
    state.blocked = cell;
    const tapLifts = options.tap === "cross" && options.tool === "wall" && !options.editor;
    const words = cell ? blockedWords(options.puzzle, cell, tapLifts) : "";
    if (words) say(words);
    options.onBlocked(words);
    changed();
  }

  /**
   * Toggles the link between two neighbours, or says why not.
   * @type {(from: Spot, to: Spot) => boolean}
   */
  function link(from, to) {
    const obstacle = [from, to].find((cell) => !open(cell));
    if (!obstacle) return act(stroke([from, to]));
    block(obstacle);
    return false;
  }

  /** @param {Spot | null} cell */
  function inspect(cell) {
    if (cell === state.inspected) return;
    state.inspected = cell;
    const clue = cell && cluesOf(options.puzzle).get(cell);
    const words = clue ? rayWords(options.puzzle, positionOf(options.timeline), clue) : "";
    if (words) say(words);
    options.onInspect(words);
    changed();
  }

  /** @param {Spot | null} cell */
  function select(cell) {
    if (cell === state.selected) return;
    state.selected = cell;
    options.onSelect(cell ? placeOf(cell) : null);
    changed();
  }

  /** Border corners are always outside, so that tool's cursor keeps off them. @param {Spot} cell */
  function moveCursor(cell) {
    const first = options.tool === "corner" ? 1 : 0;
    const { width, height } = options.puzzle;
    const kept = cellSpot([
      Math.min(Math.max(yOf(cell) >> 1, first), height - 1),
      Math.min(Math.max(xOf(cell) >> 1, first), width - 1),
    ]);
    if (kept === state.cursor) return false;
    state.cursor = kept;
    options.onCursor();
    inspect(null);
    changed();
    return true;
  }

  /** A tap, Space or Enter on a cell. @type {(cell: Spot, crosses: boolean) => void} */
  function activate(cell, crosses) {
    const { selected } = state;
    block(null);
    moveCursor(cell);
    if (options.editor) return options.editor.onTap(placeOf(cell), { secondary: false });
    if (cluesOf(options.puzzle).has(cell)) return inspect(cell === state.inspected ? null : cell);
    inspect(null);
    if (options.readOnly) return;
    if (crosses && options.tool === "wall") {
      select(null);
      act(cross([cell]));
    } else {
      select(cell === selected ? null : cell);
      if (selected && areNeighbours(selected, cell)) link(selected, cell);
      else if (cell === selected) say(t("Selection dropped."));
      else say(t("Selected {place}.", { place: place(placeOf(cell)) }));
    }
  }

  /** @param {Point} point */
  function tap(point) {
    preview(null);
    const cell = cellAt(point);
    const { x, y } = offCentre(point);
    const central = Math.max(Math.abs(x), Math.abs(y)) < 0.19;
    const tool = options.editor || options.readOnly ? "wall" : options.tool;
    if (tool === "corner" && !(central && cluesOf(options.puzzle).has(cell))) {
      moveCursor(cornerNear(point));
      act(corners([cornerNear(point)]));
    } else if (tool === "gap" && !central && open(cell)) {
      moveCursor(cell);
      const beside = cell + 2 * TOWARDS[heading(x, y)];
      if (onBoard(options.puzzle, beside)) link(cell, beside);
    } else activate(cell, options.tap === "cross");
  }

  /** A right click, a long press or X: shown at once, done on commit. @param {Spot} spot */
  function holdCell(spot) {
    const { editor } = options;
    const cell = placeOf(spot);
    moveCursor(spot);
    if (editor) return { commit: () => editor.onTap(cell, { secondary: true }) };
    preview(cross([spot]));
    return { commit };
  }

  /** With the right button down. It keeps all that it has passed. @type {(start: Point) => Drag} */
  function dragCrosses(start) {
    const held = holdCell(cellAt(start));
    const extend = startStroke(start, () => true);
    const passed = new Set([cellAt(start)]);
    return {
      move(to) {
        if (options.editor) return;
        const { cells } = extend(to);
        for (const cell of cells) passed.add(cell);
        moveCursor(cells[cells.length - 1]);
        preview(cross([...passed]));
      },
      commit: held.commit,
    };
  }

  /** @type {(start: Point) => Drag} */
  function drag(start) {
    preview(null);
    dismiss();
    const onSwipe = options.editor?.onSwipe;
    if (onSwipe) {
      let end = start;
      moveCursor(cellAt(start));
      return {
        move(to) {
          end = to;
        },
        commit: () => onSwipe(placeOf(cellAt(start)), heading(end.x - start.x, end.y - start.y)),
      };
    }
    const onCorners = options.tool === "corner";
    const shift = onCorners ? 0.5 : 0;
    const shifted = (/** @type {Point} */ { x, y }) => ({ x: x + shift, y: y + shift });
    const extend = startStroke(shifted(start), onCorners ? () => true : open);
    /** @type {Spot | null} */
    let stoppedBy = null;
    return {
      move(to) {
        const { cells, obstacle } = extend(shifted(to));
        stoppedBy = obstacle;
        moveCursor(cells[cells.length - 1]);
        preview(onCorners ? corners(cells) : stroke(cells));
      },
      commit() {
        const drew = commit();
        // To run a wall up against a clue is no mistake.
        if (stoppedBy && !(drew && cluesOf(options.puzzle).has(stoppedBy))) block(stoppedBy);
      },
    };
  }

  /**
   * Whether the cursor could go that way.
   * @type {(direction: Direction, draws?: boolean) => boolean}
   */
  function step(direction, draws = false) {
    const from = state.cursor;
    const to = from + 2 * TOWARDS[direction];
    if (!onBoard(options.puzzle, to)) return false;
    if (draws && !options.readOnly && options.tool !== "corner") {
      select(null);
      if (!link(from, to)) return true;
    }
    return moveCursor(to);
  }

  /** Space taps; Enter and pad A always select. @param {boolean} taps */
  function confirm(taps) {
    if (options.tool === "corner" && !options.editor) act(corners([state.cursor]));
    else activate(state.cursor, taps && options.tap === "cross");
  }

  /** With the corner tool, the cursor stands on a corner. */
  function clearCell() {
    const at = placeOf(state.selected ?? state.cursor);
    return act(
      options.tool === "corner"
        ? { type: "clear-corner", corner: at }
        : { type: "clear-cell", cell: at },
    );
  }

  /** Whether there was a ray or a selection to put away. */
  function dismiss() {
    const had = state.inspected ?? state.selected;
    inspect(null);
    select(null);
    block(null);
    return had !== null;
  }

  return {
    state,
    act,
    block,
    clearCell,
    confirm,
    dismiss,
    drag,
    dragCrosses,
    inspect,
    moveCursor,
    step,
    tap,
    abandon: () => preview(null),
    hold: (/** @type {Point} */ point) => holdCell(cellAt(point)),
    cross: () => holdCell(state.cursor).commit(),
  };
}
