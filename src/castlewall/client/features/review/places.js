// The places at which several solvers of one board stalled.

/** @import {Link} from "../../board/types.js" */
/** @import {Pace, Wait} from "../../saves/solves/pace.js" */
import { linkSpot, xOf, yOf } from "../../board/spots.js";

/**
 * @typedef {{solver: number, wait: Wait, links: Link[]}} Stall With the first links drawn after it.
 * @typedef {{stalls: Stall[], solvers: number[], seconds: number}} Place The longest is first.
 */

/** The rest of a long stroke only follows from its start. */
const FIRST_LINKS = 3;

/** No more than a cell apart. @type {(one: Link, other: Link) => boolean} */
const isNear = (one, other) =>
  [xOf, yOf].every((axis) => Math.abs(axis(linkSpot(one)) - axis(linkSpot(other))) <= 2);

/** @type {(one: Place, other: Place) => number} */
const byWeight = (one, other) =>
  other.solvers.length - one.solvers.length || other.seconds - one.seconds;

/** @type {(link: Link, all: Stall[]) => Place} */
function placeAt(link, all) {
  const stalls = all.filter(({ links }) => links.some((other) => isNear(link, other)));
  return {
    stalls: stalls.sort((a, b) => b.wait.seconds - a.wait.seconds),
    solvers: [...new Set(stalls.map(({ solver }) => solver))].sort((a, b) => a - b),
    seconds: stalls.reduce((sum, { wait }) => sum + wait.seconds, 0),
  };
}

/** Those that held up the most solvers come first. @param {Pace[]} paces */
export function stallPlaces(paces) {
  let left = paces
    .flatMap(({ stalls }, solver) =>
      stalls.map((wait) => ({ solver, wait, links: wait.links.slice(0, FIRST_LINKS) })),
    )
    .filter(({ links }) => links.length);
  /** @type {Place[]} */
  const places = [];
  while (left.length) {
    const tried = left.flatMap(({ links }) => links).map((link) => placeAt(link, left));
    const [best] = tried.sort(byWeight);
    places.push(best);
    left = left.filter((stall) => !best.stalls.includes(stall));
  }
  return places;
}
