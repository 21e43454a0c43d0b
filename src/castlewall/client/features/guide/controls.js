import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";

/** In what is pressed, [brackets] mark a key. @type {[string, [string, string][]][]} */
const INPUTS = [
  [
    t("Finger, pen or mouse"),
    [
      [t("Drag"), t("Draw wall. Move back to take the last links back.")],
      [t("Drag along wall"), t("Rub it out.")],
      [
        t("Tap a cell"),
        t(
          "Cross it out. On the small charts, select it; then tap a neighbour to link the two. " +
            "The Tap setting chooses between these.",
        ),
      ],
      [t("Clear"), t("Clear the selected cell or, with none selected, the whole board.")],
      [t("Long press, right click"), t("Cross a cell out, or uncross it.")],
      [t("Right-button drag"), t("Cross out, or uncross, every cell that you pass.")],
      [t("Tap a clue"), t("See its ray, and the links that it has, needs and can still get.")],
      [t("Two fingers"), t("Pan and zoom. A drag to the edge of the view pans too.")],
    ],
  ],
  [
    t("Keyboard"),
    [
      ["[←] [↑] [↓] [→]", t("Move the cursor.")],
      [t("[Shift] + arrow"), t("Draw or rub out a link.")],
      [t("[Space]"), t("Tap.")],
      [t("[Enter]"), t("Select, or link to the selected cell.")],
      ["[X]", t("Cross out.")],
      [t("[Delete]"), t("Clear the cell, or a corner mark.")],
      ["[Z] [Y]", t("Undo, redo.")],
      ["[R]", t("Restart.")],
      ["[P]", t("Pause, or resume.")],
      ["[?]", t("Hint.")],
      [t("[Esc]"), t("Close, cancel or go back.")],
    ],
  ],
  [
    t("Gamepad"),
    [
      [t("D-pad"), t("Move. Go off the board to reach the buttons.")],
      ["[A]", t("Select, link to the selected cell, press a button or fill in a field.")],
      ["[Y]", t("Cross out.")],
      ["[X]", t("Clear the cell.")],
      ["[LB] [RB]", t("Undo, redo.")],
      ["[B]", t("Close, cancel or go back.")],
      [t("[Select]"), t("Pause, or resume.")],
      [t("[Start]"), t("Settings.")],
    ],
  ],
];

/** @param {string} pressed */
const keycaps = (pressed) =>
  pressed.split(/\[(.+?)\]/).map((part, n) => (n % 2 ? h("kbd", {}, part) : part));

export function controls() {
  const cards = INPUTS.map(([input, rows]) => {
    const terms = rows.flatMap(([how, what]) => [h("dt", {}, ...keycaps(how)), h("dd", {}, what)]);
    return h("div", { class: "card" }, h("h3", {}, input), h("dl", {}, ...terms));
  });
  return [
    h(
      "p",
      {},
      t(
        "Every move is saved and can be undone. A cross keeps wall out of its cell until you " +
          "lift it, and is never needed to win. Hint mends one link, three times a board. Coach " +
          "gives a nudge, checks your wall or walks through the whole solve.",
      ),
    ),
    h("div", { class: "inputs" }, ...cards),
    h(
      "p",
      {},
      t(
        "For harder boards, turn on Solver’s tools in the settings. Gap crosses out a link. " +
          "Corner marks a grid point as inside (a dot) or outside (a diamond). Trial sketches " +
          "your next moves until you keep or drop them.",
      ),
    ),
  ];
}
