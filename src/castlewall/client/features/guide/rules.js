import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { black, board, figures, grey, through, white } from "./figure.js";

/** @type {import("./figure.js").Figure[]} */
// biome-ignore format: a path reads best on one line
export const RULES = [
  {
    title: t("Build one closed wall"),
    text: t(
      "It runs from cell to cell, never branches or crosses itself, and never enters a clue. " +
        "It may run beside itself, and it may leave cells empty.",
    ),
    shows: t("A closed wall that winds round the board and leaves some cells empty."),
    puzzle: board(6, 4, white(1, 1), black(3, 0)),
    marks: {
      walls: through([0, 0], [0, 3], [1, 3], [1, 5], [3, 5], [3, 2], [2, 2], [2, 0], [0, 0]),
    },
  },
  {
    title: t("White inside, black outside"),
    text: t(
      "Every white clue ends inside the wall, and every black one outside. A grey clue may be " +
        "on either side, and its number counts like any other.",
    ),
    shows: t(
      "A wall with a white and a grey clue inside it, and a black clue and a grey 4 outside.",
    ),
    puzzle: board(6, 4, white(1, 1), grey(2, 2), black(0, 4), grey(3, 5, 4, "left")),
    marks: {
      walls: through([0, 0], [0, 2], [1, 2], [1, 5], [2, 5], [2, 4], [3, 4], [3, 0], [0, 0]),
    },
  },
  {
    title: t("A number counts links"),
    text: t(
      "A link joins the centres of two neighbouring cells. A number counts the links " +
      "that lie along its arrow’s ray, all the way to the edge and past other clues. Wall " +
      "that only crosses the ray counts nothing.",
    ),
    shows: t("A 3 points right, along one link before a grey clue and two links beyond it."),
    puzzle: board(7, 3, black(1, 0, 3, "right"), grey(1, 3)),
    marks: {
      walls: through([1, 1], [1, 2], [0, 2], [0, 4], [1, 4], [1, 6], [2, 6], [2, 1], [1, 1]),
    },
    highlight: { rays: [[1, 0]] },
  },
];

export const rules = () => [
  h(
    "p",
    {},
    t(
      "The goal is to draw the one wall that keeps every clue. There is no way to lose and " +
        "nothing to submit: the board is won on the move that completes it.",
    ),
  ),
  figures(RULES),
  h("div", { class: "actions" }, button({ label: t("Learn in a minute"), href: "#/intro" })),
];
