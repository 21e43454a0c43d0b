// The rules in a minute, as three small boards to play. #/intro/N is one of them. With
// ?for=ADDRESS it leads back to the board that the player came for.

/** @import {PageContext} from "../../shell/types.js" */

import { follow } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { finish, line } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { back, more, names, playTogether } from "../../play/header.js";
import { note } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { DRAWING } from "../../play/tools.js";
import { passingGame } from "../../saves/games.js";
import { noteWin } from "../../saves/newcomer.js";
import { introduction } from "../../saves/notes.js";
import { ICONS } from "../../shell/icons.js";
import { black, board, through, white } from "./figure.js";

// biome-ignore format: a path reads best on one line
const STAGES = [
  {
    title: t("Build a wall"),
    task: t(
      "Drag from cell to cell to draw one closed wall round the white clue. On a keyboard, " +
        "hold Shift and use the arrows.",
    ),
    learnt: t("White clues end inside the wall."),
    puzzle: board(3, 3, white(1, 1)),
    sketch: through([0, 0], [0, 2], [2, 2], [2, 0], [0, 0]),
  },
  {
    title: t("White in, black out"),
    task: t(
      "One wall must hold both white clues and leave the black one outside. Drag along wall to " +
        "rub it out.",
    ),
    learnt: t("Black clues end outside, and cells may stay empty."),
    puzzle: board(5, 4, white(1, 1), black(0, 3), white(2, 3)),
  },
  {
    title: t("Numbers count"),
    task: t(
      "Wall from one cell to the next is a link. A number counts the links along its " +
        "arrow. This 2 wants two in the column above it.",
    ),
    learnt: t("That is every rule. From here on, each board has just one answer."),
    puzzle: board(4, 4, white(1, 1), black(3, 3, 2, "up")),
  },
];

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const number = STAGES[Number(parts[0]) - 1] ? Number(parts[0]) : 1;
  const { title, task, learnt, puzzle, sketch } = STAGES[number - 1];
  // Home offers the introduction only to a browser that has stored nothing.
  introduction.update((was) => ({ ...was, seen: true }));
  const query = /\?.*/.exec(location.hash)?.[0] ?? "";
  const cameFor = new URLSearchParams(query).get("for");
  const theirs = cameFor && { label: t("Back to your board"), href: `#/${cameFor}` };
  const end = theirs || { label: t("Play Courtyard"), href: "#/level/1" };
  const isLast = number === STAGES.length;
  const next = { label: t("Next"), href: `#/intro/${number + 1}${query}` };
  const onward = { ...(isLast ? end : next), icon: ICONS.onward };
  const onWin = () => isLast && noteWin(puzzle);
  const game = createGame(passingGame({ puzzle }), signal, { onWin });
  const play = screen(game, signal, {
    title,
    header: [
      back(theirs || { label: t("Back to Home"), href: "#/" }),
      names(t("Introduction · {number} of {total}", { number, total: STAGES.length })),
      more(playTogether),
    ],
    notes: [note(task)],
    switches: usualSwitches({ label: t("Skip"), href: end.href }),
    tools: DRAWING,
    finish: finish({ lines: [line(t("Solved.")), learnt], card: false, actions: [onward] }),
  });
  const rays = puzzle.clues.flatMap(({ cell, arrow }) => (arrow ? [cell] : []));
  follow(() => {
    const supposed = { walls: game.position().sheet.size ? [] : sketch };
    play.board.set({ highlight: game.isWon() ? null : { rays, supposed } });
  }, signal);
  return play;
}
