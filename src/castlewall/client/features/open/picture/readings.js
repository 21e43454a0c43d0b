// The boards that were read from the last picture. They outlive the page, and are never stored.

/** @import {Cell, Puzzle} from "../../../board/types.js" */
/** @import {Corners} from "./corners.js" */
/** @import {Size} from "./pixels.js" */
import { ask } from "../../../platform/engine.js";
import { state } from "../../../platform/state.js";
import { MOST_BOARDS } from "../../../saves/packs.js";
import { ROUGH } from "./corners.js";
import { pagesOf } from "./pages.js";
import { decoded, shadesOf } from "./pixels.js";

/**
 * @typedef {object} Reading
 * @property {number} page
 * @property {Corners} corners
 * @property {Puzzle} puzzle
 * @property {Cell[]} unsure
 * @property {boolean} dark
 * @property {boolean} [unmarked] Its grid has yet to be marked by hand.
 */
/** @typedef {{boards: Reading[], at: number}} Step Of Undo: the boards, and the one in view. */
/** @typedef {ReturnType<typeof inHand>} Readings */

/** @type {Readings | undefined} */
let last;
export const lastReadings = () => last;

/** @param {Blob[]} pages @param {Reading[]} boards */
function inHand(pages, boards) {
  const none = /** @type {Step[]} */ ([]);
  const steps = state({ now: { boards, at: 0 }, past: none, future: none });
  const now = () => steps.get().now;
  const board = () => now().boards[now().at];

  /** @param {Reading[]} boards */
  function change(boards, at = now().at) {
    const next = { boards, at: Math.min(at, boards.length - 1) };
    steps.set({ now: next, past: [...steps.get().past, now()], future: [] });
  }
  return {
    pages,
    now,
    board,
    change,
    show: (/** @type {number} */ at) => steps.set({ ...steps.get(), now: { ...now(), at } }),
    correct: (/** @type {Reading} */ reading) => change(now().boards.with(now().at, reading)),
    canUndo: () => steps.get().past.length > 0,
    canRedo: () => steps.get().future.length > 0,
    undo() {
      const { past, future } = steps.get();
      const before = past.at(-1);
      if (before) steps.set({ now: before, past: past.slice(0, -1), future: [now(), ...future] });
    },
    redo() {
      const [next, ...future] = steps.get().future;
      if (next) steps.set({ now: next, past: [...steps.get().past, now()], future });
    },
  };
}

/** @param {number} page @returns {Reading} */
export const unmarked = (page) => ({
  page,
  corners: ROUGH,
  puzzle: { width: 10, height: 10, clues: [] },
  unsure: [],
  dark: false,
  unmarked: true,
});

/**
 * The boards of a page, or that of a grid that a person has marked on it.
 * @param {Blob[]} pages @param {number} page @param {AbortSignal} signal
 * @param {{grid?: Size & {corners: Corners}, earlier?: Puzzle[]}} told
 * @returns {Promise<Reading[]>}
 */
export async function scan(pages, page, signal, { grid, earlier }) {
  const picture = await shadesOf(await decoded(pages[page]));
  /** @type {(corners: Corners, power: number) => Corners} */
  const sized = (corners, power) =>
    corners.map(([x, y]) => [x * picture.width ** power, y * picture.height ** power]);
  const marked = grid && { ...grid, corners: sized(grid.corners, 1) };
  const { boards } = await ask("scan", { ...picture, grid: marked, earlier }, { signal });
  return boards.map((/** @type {Reading} */ { puzzle, corners, unsure, dark }) => {
    return { page, puzzle, corners: sized(corners, -1), unsure, dark };
  });
}

/**
 * Whether it shows any board.
 * @param {File} file @param {boolean} isPdf @param {AbortSignal} signal
 * @param {(page: number, count: number) => void} onPage
 */
export async function readFile(file, isPdf, signal, onPage) {
  const source = await pagesOf(file, isPdf, signal);
  const pages = /** @type {Blob[]} */ ([]);
  const boards = /** @type {Reading[]} */ ([]);
  for (let page = 0; page < source.count; page++) {
    onPage(page + 1, source.count);
    pages.push(await source.page(page));
    const earlier = isPdf ? boards.slice(-MOST_BOARDS).map(({ puzzle }) => puzzle) : undefined;
    boards.push(...(await scan(pages, page, signal, { earlier })));
  }
  last = inHand(pages, boards.length ? boards : [unmarked(0)]);
  return boards.length > 0;
}
