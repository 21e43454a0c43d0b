// What a move does to a shared board. The server's rooms/shared_sheet.py has the last word.

/** @import {Sheet, Spot} from "../../board/types.js" */
/** @import {HelpKind} from "../../saves/types.js" */
import {
  CROSS,
  ends,
  isCell,
  markOf,
  NONE,
  SIDES,
  spotOf,
  WALL,
  writeOf,
} from "../../board/spots.js";

/** @typedef {number} Write As `writeOf` gives it. Never a toggle. */
/**
 * @typedef {"draw" | "clear" | "undo" | "redo" | "restore" | HelpKind} Kind
 * @typedef {{id: string, kind: Kind, writes: Write[]}} Move
 */
/**
 * @typedef {object} Shared
 * @property {Map<Spot, number>} sheet
 * @property {Map<Spot, number>} claims A bit for each change that stands there, the lowest for the
 *   last. It is set if this player made that change, or has come back to it by Undo.
 * @property {import("../../saves/types.js").Save["help"]} help
 */

const HELP = ["hint", "nudge", "check", "walkthrough"];
/** The server remembers as many changes. */
const CLAIM_BITS = 0xff;

/** @type {(sheet: Sheet) => Write[]} */
export const writesOf = (sheet) => [...sheet].map(([spot, mark]) => writeOf(spot, mark));

/** @type {(writes: Write[]) => Map<Spot, number>} */
export const sheetFrom = (writes) => new Map(writes.map((write) => [spotOf(write), markOf(write)]));

/**
 * The writes of this player's move that would change something, with any more that keep wall out
 * of crosses. An Undo or a Redo gives way instead, and keeps off what another has changed since.
 * @type {(shared: Shared, move: Move) => Write[]}
 */
export function effect({ sheet, claims }, { kind, writes }) {
  const undoing = kind === "undo" || kind === "redo";
  const changes = new Map();
  const holds = (/** @type {number} */ mark) => (/** @type {Spot} */ spot) =>
    (changes.get(spot) ?? sheet.get(spot)) === mark;
  for (const write of writes.toSorted((a, b) => Math.sign(markOf(a)) - Math.sign(markOf(b)))) {
    const [spot, mark] = [spotOf(write), markOf(write)];
    const sides = mark && isCell(spot) ? SIDES.map((side) => spot + side) : [];
    const inTheWay = mark === WALL ? ends(spot).filter(holds(CROSS)) : sides.filter(holds(WALL));
    if (undoing && (!((claims.get(spot) ?? 0) & 1) || inTheWay.length)) continue;
    for (const other of inTheWay) changes.set(other, NONE);
    changes.set(spot, mark);
  }
  return writesOf(changes).filter((write) => markOf(write) !== (sheet.get(spotOf(write)) ?? NONE));
}

/** @type {(shared: Shared, kind: Kind, changes: Write[], isMine: boolean) => void} */
export function apply({ sheet, claims, help }, kind, changes, isMine) {
  for (const write of changes) {
    if (markOf(write)) sheet.set(spotOf(write), markOf(write));
    else sheet.delete(spotOf(write));
    const bits = claims.get(spotOf(write)) ?? 0;
    claims.set(spotOf(write), ((kind === "undo" ? bits >> 1 : bits << 1) & CLAIM_BITS) | +isMine);
  }
  const used = /** @type {Record<string, number>} */ (help);
  if (HELP.includes(kind) && (changes.length || kind !== "hint"))
    used[kind] = (used[kind] ?? 0) + 1;
}
