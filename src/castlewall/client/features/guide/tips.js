import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { black, board, figures, through, white } from "./figure.js";

/** @type {import("./figure.js").Figure[]} */
// biome-ignore format: a path reads best on one line
export const TIPS = [
  {
    title: t("A 0 means no wall"),
    text: t("No link may lie along its ray. The wall can still cross the ray."),
    shows: t(
      "A 0 points right. The three links along its ray are crossed out, and wall crosses the " +
        "ray.",
    ),
    puzzle: board(5, 3, black(1, 0, 0, "right")),
    marks: { walls: through([0, 2], [2, 2]) },
    highlight: { cells: [[1, 0]], conclusion: { gaps: through([1, 1], [1, 4]) } },
  },
  {
    title: t("A large number fills its ray"),
    text: t(
      "Four free cells in a row hold three links. When a number is all that its ray can hold, " +
        "draw them all.",
    ),
    shows: t("A 3 points right along four cells, and wall joins them all."),
    puzzle: board(5, 3, black(1, 0, 3, "right")),
    highlight: { cells: [[1, 0]], conclusion: { walls: through([1, 1], [1, 4]) } },
  },
  {
    title: t("Wall separates white from black"),
    text: t(
      "The two never touch, even at a corner. With one cell between them in a line, the wall " +
        "runs straight through that cell.",
    ),
    shows: t(
      "A white and a black clue two apart in a row, with wall running straight between them.",
    ),
    puzzle: board(5, 3, white(1, 1), black(1, 3)),
    highlight: { conclusion: { walls: through([0, 2], [2, 2]) } },
  },
  {
    title: t("Reach round every white"),
    text: t(
      "There is only one inside, so it must join all the white clues, and bend round a black " +
        "one between them.",
    ),
    shows: t("One wall holds two white clues, and dips under the black clue between them."),
    puzzle: board(7, 4, white(1, 1), black(1, 3), white(1, 5)),
    marks: {
      walls: through([0, 0], [0, 2], [2, 2], [2, 4], [0, 4], [0, 6], [3, 6], [3, 0], [0, 0]),
    },
  },
  {
    title: t("The outside needs a way out"),
    text: t(
      "No outside area can be sealed off from the border. Where it has one way out left, that " +
        "way stays open.",
    ),
    shows: t("Wall all but surrounds a black clue. The last link is crossed out."),
    puzzle: board(5, 5, black(2, 2)),
    marks: { walls: through([1, 2], [1, 1], [3, 1], [3, 3], [1, 3]) },
    highlight: {
      region: [[1, 3], [2, 2], [2, 3], [3, 2], [3, 3]],
      conclusion: { gaps: through([1, 2], [1, 3]) },
    },
  },
  {
    title: t("Do not close early"),
    text: t(
      "A closed loop is the whole wall. While a clue or another piece still needs it, keep the " +
        "two ends apart.",
    ),
    shows: t("One more link would close a small loop far from a white clue, so it is crossed out."),
    puzzle: board(5, 4, white(2, 3)),
    marks: { walls: through([1, 0], [0, 0], [0, 1], [1, 1]) },
    highlight: { cells: [[2, 3]], conclusion: { gaps: through([1, 0], [1, 1]) } },
  },
  {
    title: t("Cross out what the wall misses"),
    text: t(
      "The wall needs a way in and a way out, so it never visits a dead end. Each cross leaves " +
        "less room on the rays that pass over it.",
    ),
    shows: t("Two black clues make three dead ends in the top row, and these are crossed out."),
    puzzle: board(5, 3, black(0, 1), black(0, 3)),
    highlight: { conclusion: { crosses: [[0, 0], [0, 2], [0, 4]] } },
  },
  {
    title: t("Try it, and see if it breaks"),
    text: t(
      "Suppose the first link here. The clue below makes it run on, which gives the 1 two " +
        "links. So the first link is not wall.",
    ),
    shows: t("A supposed link is forced to run on, and breaks a clue that allows only one."),
    puzzle: board(5, 3, black(0, 0, 1, "right"), black(1, 2)),
    highlight: { supposed: { walls: through([0, 1], [0, 3]) }, contradiction: { cells: [[0, 0]] } },
  },
];

export const tips = () => [
  h(
    "p",
    {},
    t(
      "Every board of ours can be solved by reasoning. These are the steps that you will use " +
        "most, with what follows from them in green.",
    ),
  ),
  figures(TIPS),
];
