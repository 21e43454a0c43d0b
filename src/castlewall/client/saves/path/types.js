// What the path is worked out from, and what it offers. Only the type checker loads this file.

/** @import {Solve} from "../solves/solves.js" */

/**
 * A board that is dealt, and not solved.
 * @typedef {object} Waiting
 * @property {string} id Its collection and id, with a slash between.
 * @property {boolean} begun
 * @property {boolean} shown False for a level's board that a newer one has taken the place of.
 * @property {number} played
 * @property {number} seconds
 * @property {number | null} difficulty
 * @property {string[]} techniques The hardest first.
 */

/**
 * @typedef {object} Player
 * @property {Solve[]} solves Each board's first, the earliest first.
 * @property {Waiting[]} boards The last played first.
 * @property {string[]} learnt The techniques whose lesson is done.
 */

/**
 * @typedef {object} Circumstances
 * @property {Record<string, number>} passed When each key was last opened or passed over.
 * @property {{review: string, when: number, erred: boolean} | null} trouble The latest solve with a
 *   wrong link or a stall.
 * @property {number} midnight When today began.
 * @property {boolean} dailySolved
 * @property {number} streak
 * @property {boolean} online
 * @property {{id: string, tier: string}[]} techniques In the order of their lessons.
 * @property {{id: string, difficulty: number, techniques: string[]}[]} collection
 */

/** @typedef {Player & Circumstances} Facts */

/**
 * It gives way if its key was opened or passed over at the moment `since`, or later.
 * @typedef {{key: string, since: number, needs?: string[]} & (
 *   | {kind: "unfinished" | "waiting", id: string}
 *   | {kind: "level", number: number}
 *   | {kind: "lesson" | "stuck", technique: string}
 *   | {kind: "drill", technique: string, stalls: number}
 *   | {kind: "again", review: string, erred: boolean}
 *   | {kind: "daily", streak: number}
 *   | {kind: "collection", id: string, difficulty: number}
 *   | {kind: "fresh", difficulty: number, side: number}
 * )} Offer
 */

export {};
