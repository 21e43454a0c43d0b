// Sets the clue under the cursor, by a button or by the key that the button shows.

/** @import {Board, Cell, Clue, Direction, Editor, Puzzle} from "../board/types.js" */
import { keyOf } from "../board/keys.js";
import { cellSpot, cluesOf, ray } from "../board/spots.js";
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";

/**
 * Whose clues they are. Each change is to the cell under the cursor.
 * @typedef {object} Target
 * @property {() => Puzzle} puzzle
 * @property {(clue: Omit<Clue, "cell">) => void} put
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(direction: Direction) => number} [count] For an arrow aimed before its number.
 */
/** @typedef {import("../shell/types.js").Command & {run: () => unknown}} Key */

/** @type {Clue["colour"][]} */
const COLOURS = ["white", "black", "grey"];
const COLOUR_NAMES = { white: t("White"), black: t("Black"), grey: t("Grey") };
/** @type {[Direction, string, string][]} */
const ARROWS = [
  ["up", "↑", t("Arrow up")],
  ["down", "↓", t("Arrow down")],
  ["left", "←", t("Arrow left")],
  ["right", "→", t("Arrow right")],
];
const SECOND_DIGIT_MS = 1000;

/** @type {(a: Cell, b: Cell) => boolean} */
const same = (a, b) => cellSpot(a) === cellSpot(b);

/** For a number typed before its arrow. @type {(puzzle: Puzzle, cell: Cell) => Direction} */
function longestWay(puzzle, cell) {
  const room = (/** @type {Direction} */ direction) =>
    ray(puzzle, { cell, colour: "grey", arrow: { direction, number: 0 } }).length;
  const clockwise = /** @type {Direction[]} */ (["up", "right", "down", "left"]);
  return clockwise.reduce((best, way) => (room(way) > room(best) ? way : best));
}

/** @param {Board} board @param {Target} target */
function createSetter(board, { puzzle, put, erase, count }) {
  const clue = () => cluesOf(puzzle()).get(cellSpot(board.cursor));
  let lastColour = COLOURS[0];
  const colour = () => clue()?.colour ?? lastColour;
  /** @type {{clue?: Clue, at: number}} */
  let typed = { at: 0 };

  /** @param {Clue["colour"]} chosen */
  function paint(chosen) {
    lastColour = chosen;
    put({ ...clue(), colour: chosen });
  }

  return {
    paint,
    erase,
    blank: () => clue() && put({ colour: colour() }),
    cycle() {
      const next = COLOURS[clue() ? COLOURS.indexOf(colour()) + 1 : 0];
      if (next) paint(next);
      else erase();
    },
    /**
     * A second digit soon after joins the first, if a ray of this board could hold so many.
     * @param {number} digit
     */
    type(digit) {
      const { arrow } = clue() ?? {};
      const { width, height } = puzzle();
      const joined = (arrow?.number ?? 0) * 10 + digit;
      const goesOn = typed.clue === clue() && performance.now() - typed.at < SECOND_DIGIT_MS;
      const number = goesOn && joined <= Math.max(width, height) - 2 ? joined : digit;
      put({
        colour: colour(),
        arrow: { direction: arrow?.direction ?? longestWay(puzzle(), board.cursor), number },
      });
      typed = { clue: clue(), at: performance.now() };
    },
    /** @param {Direction} direction */
    aim(direction) {
      const number = clue()?.arrow?.number ?? count?.(direction) ?? 0;
      put({ colour: colour(), arrow: { direction, number } });
    },
  };
}

/** @param {Board} board @param {Target} target @param {[string, Key][]} own two keys, by letter */
export function createKeypad(board, target, own) {
  const setter = createSetter(board, target);
  /** @type {Map<string, () => unknown>} */
  const byKey = new Map([
    [" ", setter.cycle],
    ["backspace", setter.erase],
  ]);
  let drawing = false;
  /** The cell just tapped. A second tap changes its colour. @type {Cell | undefined} */
  let tapped;

  /**
   * @param {string} name of its key @param {string} cap
   * @param {Key} command
   */
  function key(name, cap, command, look = "") {
    byKey.set(name, command.run);
    const element = button({ ...command, quick: true }, `pad-key ${look}`);
    if (cap) element.append(h("kbd", { "aria-hidden": "true" }, cap));
    // The board keeps the focus, so that keys and taps can be mixed.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    return element;
  }

  /** @type {Editor} */
  const editor = {
    onTap(cell, { secondary }) {
      if (secondary) setter.erase();
      else if (tapped && same(tapped, cell)) setter.cycle();
      tapped = secondary ? undefined : cell;
    },
    onKey(event) {
      tapped = undefined;
      const name = keyOf(event);
      // Where digits need Shift, or are of another script, the row of digits is still the same.
      const digit = /^\d$/.test(name) ? name : event.code.match(/^Digit(\d)/)?.[1];
      const history =
        name === "y" || (name === "z" && event.shiftKey)
          ? target.redo
          : name === "z" && target.undo;
      const held = event.ctrlKey || event.metaKey || event.altKey;
      const aims = name.startsWith("arrow") && (!event.shiftKey || drawing);
      const run = history || (!held && !aims && byKey.get(digit ?? name));
      if (run) run();
      // There are no crosses here, so X must not reach the board.
      return Boolean(run) || (name === "x" && !held);
    },
  };

  /** Whether drags and Shift with an arrow draw wall, or else aim a clue. @param {boolean} on */
  function setDrawing(on) {
    drawing = on;
    const onSwipe = (/** @type {Cell} */ _, /** @type {Direction} */ way) => setter.aim(way);
    board.set({ editor: on ? editor : { ...editor, onSwipe } });
  }

  const colours = COLOURS.map((colour) => {
    const command = { label: COLOUR_NAMES[colour], run: () => setter.paint(colour) };
    return key(colour[0], colour[0].toUpperCase(), command, `swatch ${colour}`);
  });
  const digits = Array.from({ length: 10 }, (_, n) =>
    key(`${n}`, "", { label: `${n}`, run: () => setter.type(n) }, "glyph"),
  );
  const arrows = ARROWS.map(([way, label, ariaLabel]) => {
    const command = { label, run: () => setter.aim(way) };
    return Object.assign(key(`arrow${way}`, `⇧${label}`, command, "glyph"), { ariaLabel });
  });
  const ownKeys = own.map(([name, command]) => key(name, name.toUpperCase(), command));
  const element = h(
    "div",
    { class: "keypad", role: "group", "aria-label": t("Keypad") },
    ...colours,
    key("delete", t("Del"), { label: t("Erase"), icon: ICONS.clear, run: setter.erase }),
    key("n", "N", { label: t("Blank"), icon: ICONS.cell, run: setter.blank }),
    ...ownKeys,
    ...digits.slice(0, 5),
    ...arrows.slice(0, 2),
    ...digits.slice(5),
    ...arrows.slice(2),
  );
  // Whatever else moves the cursor, the next tap only picks a cell.
  board.element.addEventListener("pointerdown", () => {
    if (tapped && !same(tapped, board.cursor)) tapped = undefined;
  });
  setDrawing(false);
  return { element, ownKeys, setDrawing };
}
