// One player's copy of a shared board: what the server has acknowledged, with their own newer
// moves laid over it. It knows nothing of the page or the network.

/** @import {Spot} from "../../board/types.js" */
/** @import {Kind, Move, Shared, Write} from "./writes.js" */
import { markOf, NONE, spotOf, writeOf } from "../../board/spots.js";
import { state } from "../../platform/state.js";
import { HINTS } from "../../play/hint.js";
import { apply, effect, sheetFrom, writesOf } from "./writes.js";

/** Moves on their way at once, so that a long backlog does not flood the line. */
const MOST_UNDER_WAY = 16;
/** The server's limit. Only clearing a huge board comes to more, and then takes several moves. */
const LARGEST_MOVE = 4000;

/** @typedef {{id: string, changes: [spot: Spot, before: number, after: number][]}} Step */
/** @typedef {{id: string, seat: number}} Clearing `id` is for the move that brings it back. */
/**
 * Plain JSON, from which a reloaded tab goes on.
 * @typedef {object} Memory
 * @property {Write[]} writes
 * @property {[Spot, number][]} claims
 * @property {Shared["help"]} help
 * @property {Record<"undo" | "redo", Step[]>} steps What each of the two would take back.
 */
/**
 * @typedef {object} Surroundings
 * @property {(message: object) => unknown} send
 * @property {() => string} newId
 * @property {{moves: Move[], add(move: Move): void, remove(id: string): void}} outbox
 *   The moves that are not yet acknowledged, oldest first.
 */

/** @type {(told: Omit<Memory, "steps">) => Shared} */
const sharedFrom = ({ writes, claims, help }) => ({
  sheet: sheetFrom(writes),
  claims: new Map(claims),
  help: { ...help },
});

/** @type {(shared: Shared, writes: Write[]) => Step["changes"]} */
const changesTo = ({ sheet }, writes) =>
  writes.map((write) => [spotOf(write), sheet.get(spotOf(write)) ?? NONE, markOf(write)]);

/** @param {Surroundings} surroundings @param {Memory} [memory] */
export function createReplica({ send, newId, outbox }, memory) {
  let acknowledged = sharedFrom(memory ?? { writes: [], claims: [], help: {} });
  const steps = memory?.steps ?? { undo: [], redo: [] };
  /** 0 while the line is down. */
  let seat = 0;
  let seq = 0;
  /** The latest that can be brought back. @type {Clearing | null} */
  let cleared = null;
  /** @type {Set<string>} */
  const underWay = new Set();
  const shown = state(foresee());

  function foresee() {
    const { sheet, claims, help } = acknowledged;
    const ahead = { sheet: new Map(sheet), claims: new Map(claims), help: { ...help } };
    for (const move of outbox.moves) {
      const isDeclined = move.kind === "hint" && (ahead.help.hint ?? 0) >= HINTS;
      if (!isDeclined) apply(ahead, move.kind, effect(ahead, move), true);
    }
    return ahead;
  }

  function sendMore() {
    for (const move of seat ? outbox.moves.slice(0, MOST_UNDER_WAY) : []) {
      if (underWay.has(move.id)) continue;
      underWay.add(move.id);
      send({ type: "move", ...move });
    }
  }

  /** @type {(kind: Kind, writes: Write[], id?: string) => void} */
  function play(kind, writes, id = newId()) {
    const move = { id, kind, writes: writes.slice(0, LARGEST_MOVE) };
    const changes = changesTo(shown.get(), effect(shown.get(), move));
    if (changes.length) steps[kind === "undo" ? "redo" : "undo"].push({ id: move.id, changes });
    if (changes.length && kind !== "undo" && kind !== "redo") steps.redo = [];
    outbox.add(move);
    shown.set(foresee());
    sendMore();
    if (writes.length > LARGEST_MOVE) play(kind, writes.slice(LARGEST_MOVE));
  }

  /** False if others have left nothing of that step to take back. @param {"undo" | "redo"} kind */
  function takeBack(kind) {
    const standing = (steps[kind].pop()?.changes ?? []).filter(
      ([spot, , after]) => (shown.get().sheet.get(spot) ?? NONE) === after,
    );
    const asked = standing.map(([spot, before]) => writeOf(spot, before));
    const writes = effect(shown.get(), { id: "", kind, writes: asked });
    if (writes.length) play(kind, writes);
    else shown.set(foresee());
    return writes.length > 0;
  }

  /** Whoever brings back what they cleared has no more of it to undo. @param {Write[]} writes */
  function dropReversed(writes) {
    const back = sheetFrom(writes);
    const isReversed = (/** @type {Step} */ { changes }) =>
      changes.some(([spot, , after]) => after === NONE && back.delete(spot));
    while (steps.undo.length && isReversed(steps.undo[steps.undo.length - 1])) steps.undo.pop();
  }

  /** @param {any} message from the server. A move that was heard before changes nothing. */
  function hear(message) {
    const { type, id } = message;
    if (type === "board") {
      ({ seat, seq, cleared } = message);
      acknowledged = sharedFrom(message);
      underWay.clear();
    } else if (type === "move" && message.seq > seq) {
      ({ seq, cleared } = message);
      // Another's move may have come first, so what this one replaced is known only now.
      const step = [...steps.undo, ...steps.redo].find((each) => each.id === id);
      if (step) step.changes = changesTo(acknowledged, message.writes);
      apply(acknowledged, message.kind, message.writes, message.seat === seat);
      if (message.claims) acknowledged.claims = new Map(message.claims);
      if (message.kind === "restore" && message.seat === seat) dropReversed(message.writes);
    } else if (type === "declined") {
      steps.undo = steps.undo.filter((each) => each.id !== id);
    } else if (type !== "kept") return;
    if (id) outbox.remove(id);
    underWay.delete(id);
    shown.set(foresee());
    sendMore();
  }

  return {
    play,
    takeBack,
    hear,
    /** None once this player has asked to have it back. */
    cleared: () =>
      shown.get() && outbox.moves.some(({ id }) => id === cleared?.id) ? null : cleared,
    /** The server knows the writes. @param {Clearing} clearing */
    bringBack: ({ id }) => play("restore", [], id),
    lose() {
      seat = 0;
    },
    can: (/** @type {"undo" | "redo"} */ kind) => Boolean(shown.get()) && steps[kind].length > 0,
    get shown() {
      return shown.get();
    },
    /** @returns {Memory} */
    memory() {
      const { sheet, claims, help } = acknowledged;
      return { writes: writesOf(sheet), claims: [...claims], help, steps };
    },
  };
}

/** @typedef {ReturnType<typeof createReplica>} Replica */
