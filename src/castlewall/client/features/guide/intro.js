// The rules in a minute, as three small boards to play. #/intro/N is one of them.

/** @import {PageContext} from "../../shell/types.js" */

import { fields, isFlag } from "../../platform/shapes.js";
import { saved } from "../../platform/storage.js";
import { t } from "../../platform/words.js";
import { passingGame } from "../../play/games.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { black, board, through, white } from "./figure.js";

const seen = saved({ name: "intro", shape: fields({ seen: isFlag }) });

// biome-ignore format: a path reads best on one line
const STAGES = [
  {
    title: t("Build a wall"),
    note: t(
      "Drag from cell to cell to draw one closed wall round the white clue. On a keyboard, " +
        "hold Shift and use the arrows.",
    ),
    learnt: t("White clues end inside the wall."),
    puzzle: board(3, 3, white(1, 1)),
    sketch: through([0, 0], [0, 2], [2, 2], [2, 0], [0, 0]),
  },
  {
    title: t("White in, black out"),
    note: t(
      "One wall must hold both white clues and leave the black one outside. Drag along wall to " +
        "rub it out.",
    ),
    learnt: t("Black clues end outside, and cells may stay empty."),
    puzzle: board(5, 4, white(1, 1), black(0, 3), white(2, 3)),
  },
  {
    title: t("Numbers count"),
    note: t(
      "A number counts the steps of wall that run the way its arrow points. This 2 wants two " +
        "in the column above it.",
    ),
    learnt: t("That is every rule. From here on, each board has just one answer."),
    puzzle: board(4, 4, white(1, 1), black(3, 3, 2, "up")),
  },
];

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const number = STAGES[Number(parts[0]) - 1] ? Number(parts[0]) : 1;
  const { title, note, learnt, puzzle, sketch } = STAGES[number - 1];
  // Home offers the introduction only to a browser that has stored nothing.
  seen.update(() => ({ seen: true }));
  const onward =
    number < STAGES.length
      ? { label: t("Next"), icon: ICONS.onward, href: `#/intro/${number + 1}` }
      : { label: t("Play Courtyard"), icon: ICONS.onward, href: "#/level/1" };
  const play = playScreen(
    passingGame({ puzzle }),
    {
      title,
      note,
      eyebrow: t("Introduction · {number} of {total}", { number, total: STAGES.length }),
      up: { label: t("Back to the levels"), href: "#/" },
      command: { label: t("Skip"), href: "#/level/1" },
      clock: false,
      share: false,
      together: true,
      help: false,
      finish: () => ({ content: [learnt], actions: [onward] }),
    },
    signal,
  );
  const point = () => {
    const rays = puzzle.clues.flatMap(({ cell, arrow }) => (arrow ? [cell] : []));
    const supposed = { walls: play.board.position.sheet.size ? [] : sketch };
    play.board.set({ highlight: play.board.review.won ? null : { rays, supposed } });
  };
  play.onChange(point);
  point();
  return play;
}
