import { KEY, WATCH } from "../../coach/lessons.js";
import { createReplay } from "../../coach/replay.js";
import { h } from "../../platform/dom.js";
import { sentences, t } from "../../platform/words.js";
import { black, board, figures, through, white } from "./figure.js";

const puzzle = board(5, 4, white(1, 1, 2, "right"), black(3, 1, 2, "right"));
const full = [...through([1, 2], [1, 4]), ...through([3, 2], [3, 4])];
const between = through([2, 0], [2, 2]);
const ends = [...through([2, 2], [3, 2]), ...through([1, 4], [3, 4])];
const round = through([2, 0], [0, 0], [0, 2], [1, 2]);

/** @type {import("./figure.js").Figure[]} */
// biome-ignore format: a path reads best on one line
export const EXAMPLE = [
  {
    title: t("1. Fill the rays"),
    text: t(
      "Each 2 looks along three cells, and three cells hold just two links. All four links are " +
        "wall.",
    ),
    shows: t("Two arrows point right, and wall fills the ray of each."),
    puzzle,
    highlight: { rays: [[1, 1], [3, 1]], conclusion: { walls: full } },
  },
  {
    title: t("2. Separate white from black"),
    text: t("One cell lies between the two clues, so the wall runs straight through it."),
    shows: t("Wall runs across the cell between the white clue and the black one."),
    puzzle,
    marks: { walls: full },
    highlight: { cells: [[1, 1], [3, 1]], conclusion: { walls: between } },
  },
  {
    title: t("3. Follow the loose ends"),
    text: t(
      "Both ends in the bottom row can only go up. The right one goes on up, since left is a " +
        "dead end.",
    ),
    shows: t("The ends in the bottom row turn upwards and meet the other wall."),
    puzzle,
    marks: { walls: [...full, ...between] },
    highlight: { conclusion: { walls: ends } },
  },
  {
    title: t("4. Close the wall"),
    text: t(
      "The last two ends meet round the white clue. Four cells stay empty, and that is fine.",
    ),
    shows: t("The finished wall, with the white clue inside and the black one outside."),
    puzzle,
    marks: { walls: [...full, ...between, ...ends, ...round] },
  },
];

export const example = () => [figures(EXAMPLE)];

/** @param {AbortSignal} signal */
export function watch(signal) {
  const ending = t("The wall is closed, every number has its links, and the board is won.");
  const replay = createReplay(WATCH.puzzle, WATCH.steps, ending, signal);
  replay.start();
  const key = sentences(
    t("Gold marks the reason for a step, and green marks what follows."),
    KEY.corners,
    KEY.gaps,
  );
  return [replay.element, h("p", { class: "soft" }, key)];
}
