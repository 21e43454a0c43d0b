// Sets the clue under the cursor, by a button or by the key that the button shows.

/** @import {Board, Cell, Clue, Direction, Editor} from "../../board/types.js" */
/** @import {Desk} from "./current-draft.js" */
import { keyOf } from "../../board/keys.js";
import { h } from "../../platform/dom.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { clueAt, longestWay, loopCount, same, withClue, withLockToggled } from "./edits.js";

/** @type {Clue["colour"][]} */
const COLOURS = ["white", "black", "grey"];
/** @type {Record<Direction, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const SECOND_DIGIT_MS = 1000;
const WALL_ICON = "M5 5h9v6h5v8H5z";

/** @param {Desk} desk @param {Board} board */
function createSetter(desk, board) {
  const clue = () => clueAt(desk.draft, board.cursor);
  /** @param {Omit<Clue, "cell"> | null} wanted */
  const put = (wanted) =>
    desk.change(withClue(desk.draft, board.cursor, wanted, desk.memory.symmetry));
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
    erase: () => put(null),
    blank: () => clue() && put({ colour: colour() }),
    lock: () => desk.change(withLockToggled(desk.draft, board.cursor)),
    cycle() {
      const next = COLOURS[clue() ? COLOURS.indexOf(colour()) + 1 : 0];
      if (next) paint(next);
      else put(null);
    },
    /** A second digit soon after joins the first, if a ray of this board could hold so many. @param {number} digit */
    type(digit) {
      const { arrow } = clue() ?? {};
      const { width, height } = desk.draft.puzzle;
      const joined = (arrow?.number ?? 0) * 10 + digit;
      const goesOn = typed.clue === clue() && performance.now() - typed.at < SECOND_DIGIT_MS;
      const number = goesOn && joined <= Math.max(width, height) - 2 ? joined : digit;
      put({
        colour: colour(),
        arrow: { direction: arrow?.direction ?? longestWay(desk.draft, board.cursor), number },
      });
      typed = { clue: clue(), at: performance.now() };
    },
    /** @param {Direction} direction */
    aim(direction) {
      const number = clue()?.arrow?.number ?? loopCount(desk.draft, board.cursor, direction);
      put({ colour: colour(), arrow: { direction, number } });
    },
  };
}

/** @param {Desk} desk @param {Board} board @param {(words: string) => void} say */
export function createKeypad(desk, board, say) {
  const setter = createSetter(desk, board);
  /** @type {Map<string, () => unknown>} */
  const byKey = new Map([
    [" ", setter.cycle],
    ["backspace", setter.erase],
  ]);
  let drawing = false;
  /** The cell that the last input tapped. A second tap changes its colour. @type {Cell | undefined} */
  let tapped;

  /** @type {(name: string, cap: string, command: {label: string, icon?: string, run: () => unknown}, look?: string) => HTMLElement} */
  function key(name, cap, command, look = "") {
    byKey.set(name, command.run);
    const element = button(command, `pad-key ${look}`);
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
        name === "y" || (name === "z" && event.shiftKey) ? desk.redo : name === "z" && desk.undo;
      const held = event.ctrlKey || event.metaKey || event.altKey;
      const aims = name.startsWith("arrow") && (!event.shiftKey || drawing);
      const run = history || (!held && !aims && byKey.get(digit ?? name));
      if (run) run();
      // A draft has no crosses, so X must not reach the board.
      return Boolean(run) || (name === "x" && !held);
    },
  };

  function setDrawing(on = !drawing) {
    drawing = on;
    wall.ariaPressed = `${on}`;
    const onSwipe = (/** @type {Cell} */ _, /** @type {Direction} */ way) => setter.aim(way);
    board.set({ editor: on ? editor : { ...editor, onSwipe } });
    say(on ? "Drag, or hold Shift and use the arrows, to draw the loop." : "");
  }

  const colours = COLOURS.map((colour) => {
    const label = colour[0].toUpperCase() + colour.slice(1);
    return key(colour[0], label[0], { label, run: () => setter.paint(colour) }, `swatch ${colour}`);
  });
  const digits = Array.from({ length: 10 }, (_, n) =>
    key(`${n}`, "", { label: `${n}`, run: () => setter.type(n) }, "glyph"),
  );
  const arrows = Object.entries(ARROWS).map(([name, label]) => {
    const run = () => setter.aim(/** @type {Direction} */ (name));
    return Object.assign(key(`arrow${name}`, `⇧${label}`, { label, run }, "glyph"), {
      ariaLabel: `Arrow ${name}`,
    });
  });
  const wall = key("d", "D", { label: "Loop", icon: WALL_ICON, run: () => setDrawing() });
  const element = h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    ...colours,
    key("delete", "Del", { label: "Erase", icon: ICONS.clear, run: setter.erase }),
    key("n", "N", { label: "Blank", icon: ICONS.cell, run: setter.blank }),
    key("l", "L", { label: "Lock", icon: ICONS.lock, run: setter.lock }),
    wall,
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
  return element;
}
