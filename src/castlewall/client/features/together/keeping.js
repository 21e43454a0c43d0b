// Who this tab is at a shared board.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Memory} from "./replica.js" */
import { tabRecord } from "../../saves/tab.js";

/** @typedef {{player: string, puzzle: Puzzle, memory?: Memory}} Visit Each tab is one player. */

/**
 * Without storage, a reload comes back as a new player.
 * @param {string} code @returns {import("../../saves/tab.js").TabRecord<Visit>}
 */
const visitTo = (code) => tabRecord(`together-1/${code}`);

/** @param {string} code */
export const lastVisit = (code) => visitTo(code).read();

/** @param {string} code @param {Visit} visit */
export const keepVisit = (code, visit) => visitTo(code).write(visit);
