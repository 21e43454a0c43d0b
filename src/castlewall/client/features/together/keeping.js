// What the browser keeps of a shared board. None of it is progress, to export or to erase.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Memory, Surroundings} from "./replica.js" */
import { readList, writeList } from "../../platform/kept-list.js";

const OUTBOX = "unsent-moves-1";
/** By then the server has removed a board that nobody visits. */
const OUTBOX_MS = 14 * 24 * 3600 * 1000;

/** @typedef {{player: string, puzzle: Puzzle, memory?: Memory}} Visit Each tab is one player. */

/** @param {number} bytes */
export const randomText = (bytes) =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes))));

/**
 * It outlives the tab: whichever tab next opens the board sends these moves.
 * @param {string} code @returns {Surroundings["outbox"]}
 */
export function openOutbox(code) {
  const kept = () => readList(OUTBOX).filter((each) => each?.time > Date.now() - OUTBOX_MS);
  return {
    moves: kept().flatMap((each) => (each.code === code ? [each.move] : [])),
    add(move) {
      this.moves.push(move);
      writeList(OUTBOX, [...kept(), { code, move, time: Date.now() }]);
    },
    remove(id) {
      if (!this.moves.some((move) => move.id === id)) return;
      this.moves = this.moves.filter((move) => move.id !== id);
      const others = kept().filter(({ move }) => move.id !== id);
      writeList(OUTBOX, others);
    },
  };
}

/** @param {string} code @returns {Visit | null} */
export function lastVisit(code) {
  try {
    return JSON.parse(sessionStorage[`castlewall-together-1/${code}`]);
  } catch {
    return null;
  }
}

/**
 * Without storage, a reload comes back as a new player.
 * @param {string} code @param {Visit} visit
 */
export function keepVisit(code, visit) {
  try {
    sessionStorage[`castlewall-together-1/${code}`] = JSON.stringify(visit);
  } catch {}
}
