/** @import {Board, Cell, Highlight} from "../board/types.js" */

/**
 * Light it and bring it into view, with the rows and columns numbered. Gives a way to light, as
 * well, a cell that the words name.
 * @param {Board} board @param {Highlight | null} highlight
 */
export function point(board, highlight) {
  board.set({ highlight, rulers: Boolean(highlight) });
  if (highlight) board.bringIntoView(highlight);
  return (/** @type {Cell | null} */ named) => {
    board.set({ highlight: { ...highlight, named } });
    if (named) board.reveal(named);
  };
}
