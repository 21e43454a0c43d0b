/** @import {Board, Highlight, Places} from "../../board/types.js" */
import { placesOf } from "./slides.js";

/**
 * Light it, and bring as much of it as fits into the view of a clipped board.
 * @param {Board} board @param {Highlight | null} highlight
 */
export function point(board, highlight) {
  board.set({ highlight });
  if (!highlight) return;
  const { rays = [], conclusion = {}, contradiction = {} } = highlight;
  /** @type {Places[]} */
  const leastFirst = [highlight, { cells: rays }, placesOf(conclusion), contradiction];
  const cells = leastFirst.flatMap(({ links = [], corners = [], cells = [] }) =>
    [...cells, ...corners, ...links.flat()].reverse(),
  );
  // The words that come with it may take room from the board, which hears of that a frame later.
  requestAnimationFrame(() => requestAnimationFrame(() => cells.forEach(board.reveal)));
}
