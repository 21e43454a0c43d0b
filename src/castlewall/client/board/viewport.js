// Panning, zooming and the overview, with the buttons that a clipped board needs.

/** @import {Point} from "./camera.js" */
/** @import {Cell, Puzzle} from "./types.js" */

import { h, svg } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { aboveBar, clamp, frameOf, restingSize, sizeToHold, wholeFrame } from "./camera.js";
import { consume } from "./events.js";

/** @typedef {{clientX: number, clientY: number}} OnScreen */
/** @typedef {ReturnType<typeof createViewport>} Viewport */

/** @type {[string, number, number, string][]} */
const PANS = [
  [t("Pan left"), -1, 0, "M15 5l-7 7 7 7"],
  [t("Pan up"), 0, -1, "M5 15l7-7 7 7"],
  [t("Pan down"), 0, 1, "M5 9l7 7 7-7"],
  [t("Pan right"), 1, 0, "M9 5l7 7-7 7"],
];
const [ZOOM_STEP, MOST_ZOOM] = [1.5, 3];

/**
 * @param {HTMLElement} root The box to fill.
 * @param {HTMLElement} stage The part of it that shows the frame.
 * @param {() => void} changed
 * @param {{puzzle: () => Puzzle, rulers: () => boolean, isWon: () => boolean}} board
 */
export function createViewport(root, stage, changed, { puzzle, rulers, isWon }) {
  let box = { width: root.clientWidth, height: root.clientHeight };
  let [zoom, centre, overview] = [1, { x: 0, y: 0 }, false];
  /** Cells are made smaller, for as long as what is pointed at would not fit otherwise. */
  let largest = Infinity;
  const cellSize = () => Math.min(restingSize(puzzle(), box, isWon()) * zoom, largest);
  const playFrame = () => frameOf(puzzle(), box, cellSize(), centre, rulers());
  const frame = () =>
    overview ? { ...wholeFrame(puzzle(), aboveBar(box)), window: playFrame() } : playFrame();

  /** @type {(x: number, y: number) => void} */
  function look(x, y) {
    const { rows, columns } = playFrame();
    const { width, height } = puzzle();
    centre = {
      x: clamp(x, columns / 2, width - columns / 2),
      y: clamp(y, rows / 2, height - rows / 2),
    };
    changed();
  }

  /** @type {(right: number, down: number) => void} */
  function pan(right, down) {
    look(centre.x, centre.y);
    look(centre.x + right, centre.y + down);
  }

  /** @type {(at: OnScreen, size: number) => Point} */
  function fromMiddle({ clientX, clientY }, size) {
    const { x, y, width, height } = stage.getBoundingClientRect();
    return { x: (clientX - x - width / 2) / size, y: (clientY - y - height / 2) / size };
  }

  /** @type {(at: OnScreen) => Point} */
  function pointAt(at) {
    const { row, column, rows, columns, size } = frame();
    const { x, y } = fromMiddle(at, size);
    return { x: column + columns / 2 + x, y: row + rows / 2 + y };
  }

  /**
   * Takes hold of the board at a place, to drag that place about and scale round it.
   * @param {OnScreen} from
   */
  function grab(from) {
    const [held, before] = [pointAt(from), zoom];
    return (/** @type {OnScreen} */ to, /** @type {number} */ scale) => {
      if (overview) return;
      letGo();
      zoom = clamp(before * scale, 1, MOST_ZOOM);
      // Two fingers never keep their distance exactly.
      if (zoom < 1.08) zoom = 1;
      const { x, y } = fromMiddle(to, restingSize(puzzle(), box, isWon()) * zoom);
      look(held.x - x, held.y - y);
    };
  }

  /** @param {number} direction In, out, or 0 to fit. */
  function zoomBy(direction) {
    const { row, column, rows, columns } = playFrame();
    letGo();
    zoom = direction ? clamp(zoom * ZOOM_STEP ** direction, 1, MOST_ZOOM) : 1;
    look(column + columns / 2, row + rows / 2);
  }

  /** @param {Cell} cell */
  function reveal([r, c]) {
    const { row, column, rows, columns } = playFrame();
    pan(c - clamp(c, column, column + columns - 1), r - clamp(r, row, row + rows - 1));
  }

  /**
   * Shrinks the cells until these fit, unless they would be under `smallest` pixels. Says which.
   * @type {(cells: readonly Cell[], smallest: number) => boolean}
   */
  function hold(cells, smallest) {
    const extent = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all) + 1;
    const [rows, columns] = [0, 1].map((axis) => extent(cells.map((cell) => cell[axis])));
    const size = cells.length ? sizeToHold(box, rows, columns) : Infinity;
    if (Math.max(size, wholeFrame(puzzle(), box).size) < smallest) return false;
    largest = size;
    changed();
    return true;
  }

  function letGo() {
    largest = Infinity;
  }

  /** Whether that changed anything. @param {boolean} shown */
  function showOverview(shown) {
    const was = overview;
    overview = shown;
    changed();
    return was !== shown;
  }

  /** @type {(name: string, onclick: () => void) => HTMLButtonElement} */
  const button = (name, onclick) => h("button", { type: "button", onclick }, name);
  const pans = PANS.map(([name, right, down, d]) => {
    const third = (/** @type {number} */ cells) => Math.ceil(cells / 3);
    const move = () => pan(right * third(playFrame().columns), down * third(playFrame().rows));
    const made = Object.assign(button("", move), { ariaLabel: name });
    made.appendChild(svg("svg", { viewBox: "0 0 24 24" })).append(svg("path", { d }));
    return made;
  });
  const zoomer = button("", () => zoomBy(zoom > 1 ? 0 : 1));
  const whole = button(t("Whole board"), () => showOverview(!overview));
  const bar = h(
    "div",
    { class: "bar", role: "group", "aria-label": t("View") },
    ...pans,
    zoomer,
    whole,
  );

  function drawBar() {
    const { row, column, rows, columns, clipped } = playFrame();
    const { width, height } = puzzle();
    const room = [column, row, height - row - rows, width - column - columns];
    overview &&= clipped;
    bar.hidden = !clipped;
    // Not `disabled`, which would drop the focus of someone who has just panned to the edge.
    for (const [i, each] of pans.entries()) each.ariaDisabled = `${!room[i]}`;
    const offer = zoom > 1 ? t("Fit") : t("Zoom");
    if (zoomer.textContent !== offer) zoomer.textContent = offer;
    whole.ariaPressed = `${overview}`;
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    const { clipped, size } = frame();
    // Otherwise the wheel scrolls the page. A pinch on a trackpad comes with Ctrl.
    if (!clipped && !event.ctrlKey && !event.metaKey) return;
    consume(event);
    const { deltaX, deltaY } = event;
    if (event.ctrlKey || event.metaKey) grab(event)(event, deltaY < 0 ? 1.1 : 1 / 1.1);
    else if (event.shiftKey) pan((deltaX + deltaY) / size, 0);
    else pan(deltaX / size, deltaY / size);
  }
  stage.addEventListener("wheel", onWheel, { passive: false });

  const observer = new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    changed();
  });
  observer.observe(root);

  const stop = () => observer.disconnect();
  return {
    bar,
    drawBar,
    frame,
    grab,
    hold,
    letGo,
    look,
    /** Before the board has a size. @param {Cell} cell */
    openAt([row, column]) {
      centre = { x: column + 0.5, y: row + 0.5 };
    },
    pan,
    pointAt,
    reveal,
    showOverview,
    stop,
    zoomBy,
  };
}
