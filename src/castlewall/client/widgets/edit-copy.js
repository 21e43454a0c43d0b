/** @import {Cell, Link, Puzzle} from "../board/types.js" */
import { newDraft } from "../saves/drafts.js";
import { withhold } from "./withheld-wall.js";

/**
 * Start a draft from this board, and go to it.
 * @param {Puzzle} puzzle @param {readonly Link[]} [walls] @param {readonly Cell[]} [locked]
 */
export function editCopy(puzzle, walls = [], locked = []) {
  const id = newDraft({ puzzle, walls: [], locked });
  withhold(id, { walls });
  location.hash = `#/editor/${id}`;
}
