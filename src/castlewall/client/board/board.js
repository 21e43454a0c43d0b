// The one board component. types.js tells how to use it.

/** @import {Action, Board, Cell, Highlight, Mistake, Options} from "./types.js" */

import { h } from "../platform/dom.js";
import { sentences, t } from "../platform/words.js";
import { createCanvas } from "./canvas.js";
import { createCells } from "./cells.js";
import { createControls } from "./controls.js";
import { cellsOf } from "./highlight.js";
import { listenToKeys } from "./keys.js";
import { layOut, placeCaption } from "./layout.js";
import { listenToPointers } from "./pointer.js";
import { judge, namedMistakes } from "./rules.js";
import { drawScene } from "./scene.js";
import { cellSpot, cluesOf, placeOf, spotOf } from "./spots.js";
import { EMPTY, positionOf, reduce } from "./timeline.js";
import { createViewport } from "./viewport.js";
import { moveWords, rayWords, whyNot } from "./words.js";

/** @type {Omit<Options, "puzzle">} */
const DEFAULTS = {
  timeline: EMPTY,
  tap: "cross",
  tool: "wall",
  followsForced: false,
  dimFinished: false,
  colourStrands: false,
  shadeSides: false,
  readOnly: false,
  judge: true,
  shortcuts: true,
  highlight: null,
  rulers: false,
  editor: null,
  label: t("Board"),
  perform: null,
  shared: false,
  overlay: null,
  onChange() {},
  onCursor() {},
  onSelect() {},
  onInspect() {},
  onBlocked() {},
};

/** The smallest cell, in pixels, whose clue can still be read. */
const LEGIBLE = 17;
/** With cells of this many pixels, a board that is only looked at is best seen whole. */
const EASY_TO_READ = 22;

const nameOf = (/** @type {Mistake} */ { fault, cell }) => `${fault} ${cell}`;

/** @type {(host: HTMLElement, given: Pick<Options, "puzzle"> & Partial<Options>) => Board} */
export function createBoard(host, given) {
  const options = { ...DEFAULTS, puzzle: given.puzzle };
  const [canvas, cells] = [createCanvas(), createCells()];
  const caption = h("p", { class: "ray-caption", "aria-hidden": "true" });
  const voice = h("div", { class: "voice", "aria-live": "polite" });
  const stage = h("div", { class: "stage" }, canvas.element, cells.element, caption);
  const root = host.appendChild(h("div", { class: "castle-board" }, stage, voice));
  canvas.element.ariaHidden = "true";

  const position = () => positionOf(options.timeline);
  const verdict = () => judge(options.puzzle, position());
  const mistakes = () => (options.judge ? namedMistakes(verdict()) : []);
  const say = (/** @type {string} */ words) => voice.replaceChildren(h("p", {}, words));
  const viewport = createViewport(root, stage, changed, {
    puzzle: () => options.puzzle,
    rulers: () => options.rulers,
    isWon: () => options.judge && verdict().won,
  });
  const controls = createControls(options, { dispatch, changed, say });
  const cancelGesture = listenToPointers(stage, controls, viewport);
  const life = new AbortController();
  listenToKeys(options, controls, viewport, {
    root,
    grid: cells.element,
    cancelGesture,
    signal: life.signal,
  });
  root.append(viewport.bar);

  /** Where not all fit, the first ones win. @param {readonly Cell[]} cells */
  function reveal(cells) {
    for (const cell of cells.toReversed()) viewport.reveal(cell);
  }

  /** @param {Highlight} highlight */
  function hold(highlight) {
    const { width, height } = options.puzzle;
    /** @type {Cell[]} */
    const whole = [
      [0, 0],
      [height - 1, width - 1],
    ];
    if (options.readOnly && viewport.hold(whole, EASY_TO_READ)) return;
    const { first, main, all } = cellsOf(highlight);
    if (!viewport.hold(all, LEGIBLE) && !viewport.hold(main, LEGIBLE)) viewport.hold(first, 0);
    reveal([...first, ...main, ...all]);
  }

  /** However much one event changes, it is drawn once. */
  let stale = false;
  function changed() {
    if (!stale) queueMicrotask(draw);
    stale = true;
  }

  function draw() {
    stale = false;
    const { puzzle, timeline } = options;
    const { pending, inspected, blocked } = controls.state;
    const inBar = viewport.bar.contains(document.activeElement);
    viewport.drawBar();
    const frame = viewport.frame();
    const shown = positionOf(pending ? reduce(puzzle, timeline, pending) : timeline);
    const clue = cluesOf(puzzle).get(inspected ?? 0);
    const drawing = shown !== position();
    const scene = {
      ...options,
      position: shown,
      judgement: judge(puzzle, shown),
      drawing,
      inspected: clue,
      blocked,
    };
    canvas.paint(frame, (pen) => {
      drawScene(pen, frame, scene);
      options.overlay?.(pen);
    });
    cells.update(puzzle, position().sheet, frame.window ?? frame, controls.state);
    Object.assign(cells.element, { ariaLabel: options.label, ariaReadOnly: `${options.readOnly}` });
    caption.textContent = clue ? rayWords(puzzle, shown, clue) : "";
    if (clue) placeCaption(caption, frame, clue);
    layOut(root, options, frame);
    if (inBar && viewport.bar.hidden) cells.element.focus();
  }

  /** @param {Action} action */
  function dispatch(action) {
    const [before, known] = [position(), new Set(mistakes().map(nameOf))];
    const timeline = options.perform?.(action) ?? reduce(options.puzzle, options.timeline, action);
    if (timeline === options.timeline) return false;
    set({ timeline });
    putAway();
    if (verdict().won) controls.dismiss();
    const outcome = verdict().won ? t("Solved! The castle stands.") : whyNot(verdict());
    say(sentences(moveWords(action, before.sheet, position().sheet), options.judge && outcome));
    const news = mistakes().filter((mistake) => !known.has(nameOf(mistake)));
    if (action.type === "mend") reveal(action.link);
    else if (action.type === "stroke") reveal(news.map(({ cell }) => cell));
    options.onChange(timeline, verdict(), action);
    return true;
  }

  function putAway() {
    controls.inspect(null);
    controls.block(null);
  }

  /** @param {Partial<Options>} changes */
  function set(changes) {
    const was = { ...options };
    const told = Object.entries(changes).filter(([, value]) => value !== undefined);
    Object.assign(options, Object.fromEntries(told));
    const differs = (/** @type {keyof Options} */ name) => options[name] !== was[name];
    if (differs("puzzle") || differs("tool") || differs("readOnly") || differs("tap")) {
      cancelGesture();
      controls.dismiss();
    }
    if (differs("timeline") && !options.shared) putAway();
    if (!options.highlight) viewport.letGo();
    controls.moveCursor(controls.state.cursor);
    changed();
  }

  set(given);
  // A board opens where its player left off. So does the cursor, as the view follows it.
  const { steps, at } = options.timeline;
  const last = steps.slice(0, at).findLast(Array.isArray)?.at(-1);
  if (last) {
    controls.moveCursor(spotOf(last));
    viewport.openAt(placeOf(spotOf(last)));
  }
  draw();
  return {
    element: root,
    get timeline() {
      return options.timeline;
    },
    get position() {
      return position();
    },
    get judgement() {
      return verdict();
    },
    get cursor() {
      return placeOf(controls.state.cursor);
    },
    get selected() {
      return controls.state.selected ? placeOf(controls.state.selected) : null;
    },
    set,
    dispatch,
    clearCell: controls.clearCell,
    reveal: viewport.reveal,
    bringIntoView(highlight) {
      // The words that come with it may take room from the board, which hears of that a frame
      // later.
      requestAnimationFrame(() => requestAnimationFrame(() => hold(highlight)));
    },
    moveCursor(/** @type {Cell} */ cell) {
      controls.moveCursor(cellSpot(cell));
      viewport.reveal(cell);
    },
    focus: () => cells.element.focus({ preventScroll: true }),
    destroy() {
      cancelGesture();
      life.abort();
      viewport.stop();
      root.remove();
    },
  };
}
