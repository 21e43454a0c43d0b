// A chart at a glance: the wall that the player built, or else bare ground that shows no clue.

import { picture } from "../../board/picture.js";
import { chartGame, finishOf } from "./attempts.js";

/** @param {string} id @param {{width: number, height: number}} size */
export function tile(id, { width, height }) {
  const walls = finishOf(id)?.walls;
  const puzzle = (walls && chartGame(id)?.now.puzzle) || { width, height, clues: [] };
  return picture(puzzle, { marks: { walls } });
}
