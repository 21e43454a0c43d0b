// What the browser keeps of a shared board. None of it is progress, to export.

/** @import {Stored} from "../platform/storage.js" */
import { fields, isAmount, isObject, isText, listOf } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";

/** By then the server has removed a board that nobody visits. */
export const KEPT_MS = 14 * 24 * 3600 * 1000;

/** @typedef {{code: string, move: any, time: number}} Unsent */

/** @type {Stored<Unsent[]>} */
const unsent = saved({
  name: "unsent-moves",
  shape: listOf(fields({ code: isText, move: isObject, time: isAmount })),
  join: (ours, theirs) => [...theirs, ...ours],
  staysHere: true,
});

const fresh = () => (unsent.read() ?? []).filter(({ time }) => time > Date.now() - KEPT_MS);

/** @param {Unsent[]} moves */
const keep = (moves) => (moves.length ? unsent.update(() => moves) : unsent.remove());

/**
 * It outlives the tab: whichever tab next opens the board sends these moves.
 * @param {string} code
 */
export const openOutbox = (code) => ({
  moves: fresh().flatMap((each) => (each.code === code ? [each.move] : [])),
  /** @param {Unsent["move"]} move */
  add(move) {
    this.moves.push(move);
    keep([...fresh(), { code, move, time: Date.now() }]);
  },
  /** @param {string} id */
  remove(id) {
    if (!this.moves.some((move) => move.id === id)) return;
    this.moves = this.moves.filter((move) => move.id !== id);
    keep(fresh().filter(({ move }) => move.id !== id));
  },
});
