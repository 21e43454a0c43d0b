// Sets the clue under the cursor, by a button or by the key that the button shows.

/** @import {Board, Cell, Clue, Direction, Editor} from "../../board/types.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Say} from "./screen.js" */
import { keyOf } from "../../board/keys.js";
import { h } from "../../platform/dom.js";
import { t, tn } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { tellSideEffect } from "../../shell/notices.js";
import {
  among,
  clueAt,
  longestWay,
  loopCount,
  partnersOf,
  same,
  withClue,
  withLockToggled,
  withoutClues,
} from "./edits.js";
import { placesWords } from "./findings.js";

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
const WALL_ICON = "M5 5h9v6h5v8H5z";

/** @param {CurrentDraft} current @param {Board} board @param {Say} say */
function createSetter(current, board, say) {
  const clue = () => clueAt(current.draft, board.cursor);
  const partners = () => partnersOf(current.draft.puzzle, board.cursor, current.symmetry);

  /** @param {Omit<Clue, "cell">} wanted */
  function put(wanted) {
    const before = current.draft;
    current.change(withClue(before, board.cursor, wanted, partners()));
    const links = before.walls.filter((link) => !current.draft.walls.includes(link));
    if (!links.length) return;
    const words = tn(
      "That rubbed out {count} link of your loop.",
      "That rubbed out {count} links of your loop.",
      links.length,
    );
    tellSideEffect(words, () => current.change(before));
    say("", { links });
  }

  function erase() {
    const spared = partners().filter((cell) => among(current.draft.locked, cell));
    const gone = partners().filter((cell) => !among(spared, cell));
    current.change(withoutClues(current.draft, [board.cursor, ...gone]));
    if (!spared.length) return;
    const words = tn(
      "The matching clue at {places} is locked, so it stays.",
      "The matching clues at {places} are locked, so they stay.",
      spared.length,
      { places: placesWords(spared) },
    );
    say(words, { cells: spared });
  }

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
    lock: () => current.change(withLockToggled(current.draft, board.cursor)),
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
      const { width, height } = current.draft.puzzle;
      const joined = (arrow?.number ?? 0) * 10 + digit;
      const goesOn = typed.clue === clue() && performance.now() - typed.at < SECOND_DIGIT_MS;
      const number = goesOn && joined <= Math.max(width, height) - 2 ? joined : digit;
      put({
        colour: colour(),
        arrow: { direction: arrow?.direction ?? longestWay(current.draft, board.cursor), number },
      });
      typed = { clue: clue(), at: performance.now() };
    },
    /** @param {Direction} direction */
    aim(direction) {
      const number = clue()?.arrow?.number ?? loopCount(current.draft, board.cursor, direction);
      put({ colour: colour(), arrow: { direction, number } });
    },
  };
}

/** @param {CurrentDraft} current @param {Board} board @param {Say} say */
export function createKeypad(current, board, say) {
  const setter = createSetter(current, board, say);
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
   * @param {{label: string, icon?: string, run: () => unknown}} command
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
          ? current.redo
          : name === "z" && current.undo;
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
    say(on ? t("Drag, or hold Shift and use the arrows, to draw the loop.") : "");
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
  const wall = key("d", "D", { label: t("Loop"), icon: WALL_ICON, run: () => setDrawing() });
  const element = h(
    "div",
    { class: "keypad", role: "group", "aria-label": t("Keypad") },
    ...colours,
    key("delete", t("Del"), { label: t("Erase"), icon: ICONS.clear, run: setter.erase }),
    key("n", "N", { label: t("Blank"), icon: ICONS.cell, run: setter.blank }),
    key("l", "L", { label: t("Lock"), icon: ICONS.lock, run: setter.lock }),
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
