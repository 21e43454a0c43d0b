// A chart at a glance: the wall that the player built, or else bare ground that shows no clue.

import { picture } from "../board/picture.js";
import { attemptAt } from "../saves/attempts.js";

/** @param {string} id @param {{width: number, height: number}} size */
export const tile =
  (id, { width, height }) =>
  () => {
    const { walls, puzzle = { width, height, clues: [] } } = attemptAt(id) ?? {};
    return picture(puzzle, { marks: { walls } });
  };
