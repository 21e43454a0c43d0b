// What a browser keeps of a contest: a host's secret, and a player's boards and unsent finishes.

/** @import {Link} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
/** @import {PackBoard} from "./packs.js" */
/** @import {Seen} from "../features/contest/contest.js" */
import { fields, isAmount, isText, listOf, optional, tableOf } from "../platform/shapes.js";
import { savedById } from "../platform/storage.js";
import { findGame, gamesIn, keepGame } from "./games.js";
import { tabRecord } from "./tab.js";

/**
 * @typedef {object} KeptContest
 * @property {string} title
 * @property {number} opened When it was last looked at.
 * @property {number} [made]
 * @property {string} [secret] Only the host has it.
 * @property {Record<string, readonly Link[]>} unsent Winning walls that do not count yet, by the
 *   board's number.
 */

const COLLECTION = "contest";
/** Well past the server's own limit. */
const KEPT_MS = 60 * 24 * 3600 * 1000;

/** @type {StoredById<KeptContest>} */
const contests = savedById({
  name: "contest",
  // The server keeps only a digest of a host's secret.
  neverCopied: true,
  shape: fields({
    title: isText,
    opened: isAmount,
    made: optional(isAmount),
    secret: optional(isText),
    unsent: tableOf(listOf(listOf(listOf(isAmount)))),
  }),
});

/** @param {string} code */
export const keptOf = (code) => contests.at(code).read();

/** @param {string} code @param {Partial<KeptContest>} change */
export function keep(code, change) {
  const usual = { title: "", unsent: {} };
  contests.at(code).update((kept) => ({ ...usual, ...kept, opened: Date.now(), ...change }));
}

/** With the work on its boards. @param {string} code */
export function forget(code) {
  contests.at(code).remove();
  for (const game of gamesIn(COLLECTION)) if (game.id.startsWith(`${code}-`)) game.forget();
}

/** The last opened comes first. */
export const allKept = () =>
  contests
    .all()
    .map(({ id, ...kept }) => ({ ...kept, code: id }))
    .sort((a, b) => b.opened - a.opened);

export function forgetOld() {
  for (const { code, opened } of allKept()) if (opened < Date.now() - KEPT_MS) forget(code);
}

/** @type {(code: string) => import("./tab.js").TabRecord<{seen: Seen | null, at: number}>} */
const seenIn = (code) => tabRecord(`contest-1/${code}`);

/** For as long as the tab lives. @param {string} code @param {Seen | null} seen */
export const keepSeen = (code, seen) => seenIn(code).write({ seen, at: Date.now() });

/** With its clock moved on to now. @param {string} code @returns {Seen | null} */
export function lastSeen(code) {
  const { seen = null, at = 0 } = seenIn(code).read() ?? {};
  return seen && { ...seen, elapsed: (seen.elapsed ?? 0) + Math.max(Date.now() - at, 0) };
}

/** Undefined until the board is first shown. @param {string} code @param {number} number */
export const foundGame = (code, number) => findGame(COLLECTION, `${code}-${number}`);

/** @param {string} code @param {number} number @param {PackBoard} board */
export const contestGame = (code, number, board) =>
  keepGame(COLLECTION, board, `${code}-${number}`);
