// Boards of the levels for when no engine is at hand: the static site ships some ready, and with a
// server the browser lays a few spares aside.

import { readList, writeList } from "./kept-list.js";
import { askServer, unlessAway } from "./server.js";
import { anySignal } from "./signals.js";

const [SEEN, SPARES] = ["ready-boards-seen-1", "spare-boards-1"];
const [EACH_LEVEL, PATIENCE_MS] = [3, 3000];

/**
 * One that this browser has not had, if there is one.
 * @param {number} level @param {AbortSignal} [signal]
 */
export async function readyBoard(level, signal) {
  /** @type {{seed: number}[]} */
  const ready = await askServer(`ready/level-${level}.json`, { signal });
  const seen = readList(SEEN);
  const unseen = ready.filter(({ seed }) => !seen.includes(seed));
  const board = unseen[Math.floor(Math.random() * unseen.length)];
  if (board) writeList(SEEN, [...seen, board.seed]);
  return board;
}

/** @param {number} level */
const sparesOf = (level) => readList(`${SPARES}/${level}`);

/**
 * Someone who has a spare should not be kept waiting for a fresh board.
 * @param {number} level @param {AbortSignal} [signal]
 */
export const withinReach = (level, signal) =>
  sparesOf(level).length ? anySignal(signal, AbortSignal.timeout(PATIENCE_MS)) : signal;

/** @param {number} level */
export function takeSpare(level) {
  const [spare, ...rest] = sparesOf(level);
  if (spare) writeList(`${SPARES}/${level}`, rest);
  return spare;
}

/** Ask the server for the spares that are missing. @param {number} levels from the first on */
export async function layAside(levels) {
  for (let level = levels; level > 0; level--) {
    for (let held = sparesOf(level).length; held < EACH_LEVEL; held++) {
      const board = await unlessAway(askServer("app/deal", { body: { level } }));
      if (!board?.puzzle) return;
      writeList(`${SPARES}/${level}`, [...sparesOf(level), board].slice(0, EACH_LEVEL));
    }
  }
}
