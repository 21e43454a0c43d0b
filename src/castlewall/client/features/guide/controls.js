import { h } from "../../platform/dom.js";

/** In what is pressed, [brackets] mark a key. @type {Record<string, [string, string][]>} */
const HANDS = {
  "Finger, pen or mouse": [
    ["Drag", "Draw wall. Move back to take the last links back."],
    ["Drag along wall", "Rub it out."],
    [
      "Tap a cell",
      "With Tap on Cross, cross it out. On Link, select it; then tap a neighbour to link the two.",
    ],
    ["Long press, right click", "Cross a cell out, or uncross it."],
    ["Tap a clue", "See its ray, and the links that it has, needs and can still get."],
    ["Two fingers", "Pan and zoom."],
  ],
  Keyboard: [
    ["[←] [↑] [↓] [→]", "Move the cursor."],
    ["[Shift] + arrow", "Draw or rub out a link."],
    ["[Space]", "Tap."],
    ["[Enter]", "Select, or link to the selected cell."],
    ["[X]", "Cross out."],
    ["[Delete]", "Clear the cell."],
    ["[Z] [Y]", "Undo, redo."],
    ["[R]", "Restart."],
    ["[?]", "Hint."],
    ["[Esc]", "Close, cancel or go back."],
  ],
  Gamepad: [
    ["D-pad", "Move. Step off the board to reach the buttons."],
    ["[A]", "Select, link to the selected cell, press a button or spell a name."],
    ["[Y]", "Cross out."],
    ["[X]", "Clear the cell."],
    ["[LB] [RB]", "Undo, redo."],
    ["[B]", "Close, cancel or go back."],
    ["[Start]", "Settings."],
  ],
};

/** @param {string} pressed */
const keycaps = (pressed) =>
  pressed.split(/\[(.+?)\]/).map((part, n) => (n % 2 ? h("kbd", {}, part) : part));

export function controls() {
  const cards = Object.entries(HANDS).map(([hand, rows]) => {
    const terms = rows.flatMap(([how, what]) => [h("dt", {}, ...keycaps(how)), h("dd", {}, what)]);
    return h("div", { class: "card" }, h("h3", {}, hand), h("dl", {}, ...terms));
  });
  return [
    h(
      "p",
      {},
      "Every step is saved and can be undone. Crosses are only notes, and never count. Hint mends one link, three times a board. Coach gives a nudge, checks your wall or walks through the whole solve.",
    ),
    h("div", { class: "hands" }, ...cards),
    h(
      "p",
      {},
      "For harder boards, turn on Solver’s tools in the settings. Gap crosses out a link. Corner marks a grid point as inside (a dot) or outside (a diamond). Trial sketches your next moves until you keep or drop them.",
    ),
  ];
}
