// Turns the track of a pointer into the cells of a stroke.

/** @import {Point} from "./camera.js" */
/** @import {Spot} from "./types.js" */
import { cellSpot, ROW, xOf, yOf } from "./spots.js";

const SAMPLES_PER_CELL = 8;

export const cellAt = (/** @type {Point} */ { x, y }) => cellSpot([Math.floor(y), Math.floor(x)]);

/** How far a point is from the centre of its cell. @type {(point: Point) => Point} */
export const offCentre = ({ x, y }) => ({ x: (x % 1) - 0.5, y: (y % 1) - 0.5 });

/** @type {(a: Spot, b: Spot) => boolean} */
export const areNeighbours = (a, b) => [2, 2 * ROW].includes(Math.abs(a - b));

/**
 * Edges and corners belong to no cell, so a wobble or a cut corner draws nothing.
 * @param {Point} point
 */
function isWellInside(point) {
  const [x, y] = Object.values(offCentre(point)).map(Math.abs);
  return Math.max(x, y) < 0.45 && x + y < 0.7;
}

/**
 * Gives a function to call with each new place of the pointer, which returns the cells so far, and
 * the cell that stops them, if one does.
 * @param {Point} start
 * @param {(cell: Spot) => boolean} isOpen
 */
export function startStroke(start, isOpen) {
  const cells = [cellAt(start)];
  let last = start;
  /** @type {Spot | null} */
  let obstacle = null;

  /** @param {Spot} goal */
  function walkTo(goal) {
    let head = cells[cells.length - 1];
    // Past an obstacle nothing is filled in, until the pointer comes back.
    if (obstacle && goal !== head && !areNeighbours(goal, head)) return;
    obstacle = null;
    while (head !== goal && !obstacle) {
      const [right, down] = [xOf(goal) - xOf(head), yOf(goal) - yOf(head)];
      const ways = [head + 2 * Math.sign(right), head + 2 * ROW * Math.sign(down)];
      if (Math.abs(down) > Math.abs(right)) ways.reverse();
      const diagonal = Math.abs(down) === Math.abs(right);
      head = ways[diagonal && !isOpen(ways[0]) ? 1 : 0];
      if (head === cells.at(-2)) cells.pop();
      else if (isOpen(head)) cells.push(head);
      else obstacle = head;
    }
  }

  return (/** @type {Point} */ to) => {
    const [right, down] = [to.x - last.x, to.y - last.y];
    const samples = Math.ceil(Math.hypot(right, down) * SAMPLES_PER_CELL);
    for (let i = 1; i <= samples; i++) {
      const point = { x: last.x + (right * i) / samples, y: last.y + (down * i) / samples };
      if (isWellInside(point)) walkTo(cellAt(point));
    }
    last = to;
    return { cells, obstacle: isOpen(cells[0]) ? obstacle : cells[0] };
  };
}
