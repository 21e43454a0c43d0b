// Keyboard and pad. Letters are read from the layout, not from the key's place.

/** @import {Controls} from "./controls.js" */
/** @import {Direction, Options} from "./types.js" */
/** @import {Viewport} from "./viewport.js" */
import { consume } from "./events.js";
import { placeOf, TOWARDS } from "./spots.js";

/** @type {Record<string, string>} */
const KEYS = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  " ": "tap",
  enter: "select",
  x: "cross",
  delete: "clear",
  backspace: "clear",
  z: "undo",
  y: "redo",
  escape: "cancel",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  0: "fit",
};
/** @type {Record<string, string>} */
const PAD = { a: "select", y: "cross", x: "clear", lb: "undo", rb: "redo", b: "cancel" };
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Those that act on the cursor's cell. Held down, they would only flicker. */
const AT_CURSOR = ["tap", "select", "cross", "clear"];

// The cursor shows only while keys or a pad are in use, from one board to the next.
for (const type of ["keydown", "pad", "pointerdown"]) {
  const note = () => document.documentElement.classList.toggle("keyed", type !== "pointerdown");
  document.addEventListener(type, note, { capture: true });
}

/**
 * In lower case, and not full-width.
 * A layout in another script has the Latin letters on its keys' second legends.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code }) {
  const foreign = /^(?!\p{sc=Latin})[\p{L}\p{M}]+$/u.test(key);
  return (foreign ? code.replace("Key", "") : key).normalize("NFKC").toLowerCase();
}

/** @param {KeyboardEvent} event */
function commandOf(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const command = KEYS[keyOf(event)];
  if (altKey) return "";
  if (!ctrlKey && !metaKey) return command;
  if (command === "undo" && shiftKey) return "redo";
  return command === "undo" || command === "redo" ? command : "";
}

/**
 * @param {Options} options
 * @param {Controls} controls
 * @param {Viewport} viewport
 * @param {{root: HTMLElement, grid: HTMLElement, cancelGesture: () => boolean, signal:
 *   AbortSignal}} board
 */
export function listenToKeys(options, controls, viewport, { root, grid, cancelGesture, signal }) {
  /** @type {Record<string, () => unknown>} */
  const edits = {
    tap: () => controls.confirm(true),
    select: () => controls.confirm(false),
    cross: controls.cross,
    clear: controls.clearCell,
    undo: () => controls.act({ type: "undo" }),
    redo: () => controls.act({ type: "redo" }),
    zoomIn: () => viewport.zoomBy(1),
    zoomOut: () => viewport.zoomBy(-1),
    fit: () => viewport.zoomBy(0),
  };

  /** Whether the command was ours. @type {(command: string, draws?: boolean) => boolean} */
  function run(command, draws = false) {
    if (command === "cancel")
      return viewport.showOverview(false) || cancelGesture() || controls.dismiss();
    const moves = command in TOWARDS;
    if (viewport.frame().window || !(moves || command in edits)) return false;
    cancelGesture();
    const used = moves
      ? controls.step(/** @type {Direction} */ (command), draws)
      : [edits[command]()];
    if (moves || AT_CURSOR.includes(command)) viewport.reveal(placeOf(controls.state.cursor));
    return Boolean(used);
  }

  /** Whether the board may take an event that was aimed elsewhere. @param {Element} target */
  function overhears(target) {
    const dialog = document.querySelector("dialog[open]");
    if (dialog && !dialog.contains(root)) return false;
    if (root.contains(target)) return true;
    return (
      options.shortcuts && !options.readOnly && root.offsetWidth > 0 && !target.matches(TYPING)
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const command = commandOf(event);
    const moves = command in TOWARDS;
    if (!overhears(target)) return;
    if (target !== grid) {
      // Buttons keep Space and Enter, and a group of radio buttons keeps the arrows.
      if (["tap", "select"].includes(command) || (moves && target.matches("input"))) return;
      if (moves || AT_CURSOR.includes(command)) grid.focus();
    }
    if (event.repeat && AT_CURSOR.includes(command)) return consume(event);
    const taken = options.editor?.onKey(event, placeOf(controls.state.cursor));
    // An arrow key at the edge is still ours, or the page would scroll.
    if (taken || run(command, event.shiftKey) || moves) consume(event);
  }

  /** @param {Event} event */
  function onPad(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const { button } = /** @type {CustomEvent<{button: string}>} */ (event).detail;
    // Off the cells the cursor is hidden, and the D-pad and A belong to the menus.
    const ours = target === grid || (overhears(target) && ["lb", "rb", "b"].includes(button));
    if (ours && run(PAD[button] ?? button)) consume(event);
  }

  const early = { capture: true, signal };
  document.addEventListener("keydown", onKey, early);
  document.addEventListener("pad", onPad, early);
}
