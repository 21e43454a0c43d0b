// Boards and the progress made on them. Each is one record, in a collection such as "level-3".

/** @import {Cell, Puzzle} from "../board/types.js" */
/** @import {Dealt, Game, Save} from "./types.js" */
import { EMPTY, isTimeline } from "../board/timeline.js";
import { namesUnder, Stored } from "../platform/storage.js";

export const GAMES = "game/";
/** What a replay puts back. */
export const UNPLAYED = { timeline: EMPTY, seconds: 0, solved: false };

/** @type {(value: any, limit: number) => boolean} */
const below = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;

/**
 * Whether it is a puzzle with these cells. Says no, or throws.
 * @type {(puzzle: Puzzle, cells: readonly Cell[]) => boolean}
 */
export function isPuzzle({ width, height, clues, title = "", author = "" }, cells) {
  const holds = (/** @type {Cell} */ [r, c]) => below(r, height) && below(c, width);
  return (
    [width, height].every((side) => below(side, 101) && side) &&
    clues.every(
      ({ cell, colour, arrow }) =>
        holds(cell) &&
        /^(white|grey|black)$/.test(colour) &&
        (!arrow || (/^(up|down|left|right)$/.test(arrow.direction) && below(arrow.number, 1e4))),
    ) &&
    cells.every(holds) &&
    typeof title === "string" &&
    typeof author === "string"
  );
}

/** Says no, or throws. @param {Save} save */
export function isSave(save) {
  const { puzzle, solution, timeline, help, seconds, played, notes = [] } = save;
  return (
    isPuzzle(puzzle, solution ?? []) &&
    /^(unique|multiple|none|unknown)$/.test(save.verdict ?? "unique") &&
    isTimeline(puzzle, timeline) &&
    [seconds, played, ...Object.values(help)].every((n) => Number.isFinite(n) && n >= 0) &&
    notes.every((text) => typeof text === "string")
  );
}

/** The same for the same board, whatever it is called. @param {Puzzle} puzzle */
export function fingerprint({ width, height, clues }) {
  const facts = clues.map((c) => `${c.cell}${c.colour}${c.arrow?.direction}${c.arrow?.number}`);
  let hash = 0n;
  for (const letter of `${width}x${height}${facts.sort()}`) {
    hash = (hash * 65599n + BigInt(letter.charCodeAt(0))) % (2n ** 61n - 1n);
  }
  return hash.toString(36);
}

/** @type {(id: string, first: Save, stored?: Stored<Save>) => Game} */
function gameOf(id, first, stored) {
  /** @type {Game} */
  const game = {
    id,
    now: first,
    save(change) {
      const played = Math.max(Date.now(), game.now.played);
      const changed = (save = game.now) => ({ ...save, played, ...change });
      game.now = stored ? stored.update(changed) : changed();
    },
    spend(seconds) {
      const spent = (save = game.now) => ({ ...save, seconds: save.seconds + seconds });
      // Time alone does not bring back a game that was erased.
      game.now = stored?.read() ? stored.update(spent) : spent();
    },
    watch(onChange, signal) {
      stored?.watch(() => {
        game.now = stored.read() ?? game.now;
        onChange();
      }, signal);
    },
    forget: () => stored?.remove(),
  };
  return game;
}

/** @type {(collection: string, id: string) => Stored<Save>} */
const record = (collection, id) => new Stored(`${GAMES}${collection}/${id}`, isSave);

/** @type {(dealt: Dealt) => Save} */
const begin = ({ puzzle, solution, verdict, notes }) => ({
  ...{ puzzle, solution, verdict, notes },
  ...{ ...UNPLAYED, help: {}, played: Date.now() },
});

/**
 * A game that is never saved, as in a lesson or a test of one's own puzzle.
 * @param {Dealt} dealt
 */
export const passingGame = (dealt) => gameOf("", begin(dealt));

/**
 * Put a board at the front of a collection. If it is there already, its progress stays.
 * @type {(collection: string, dealt: Dealt, id?: string) => Game}
 */
export function keepGame(collection, dealt, id = fingerprint(dealt.puzzle)) {
  const game = gameOf(id, begin(dealt), record(collection, id));
  // The clock may have been put back, or that of an imported save may have run fast.
  game.save({ played: Math.max(Date.now(), (gamesIn(collection)[0]?.now.played ?? 0) + 1) });
  return game;
}

/** @type {(collection: string, id: string) => Game | undefined} */
export function findGame(collection, id) {
  const stored = record(collection, id);
  const save = stored.read();
  return save && gameOf(id, save, stored);
}

/** The last played comes first. @param {string} collection */
export function gamesIn(collection) {
  const games = namesUnder(`${GAMES}${collection}/`).flatMap(
    (id) => findGame(collection, id) ?? [],
  );
  return games.sort((a, b) => b.now.played - a.now.played);
}

/**
 * For a collection of dealt boards, which would grow for ever. It keeps the last few, and all
 * unfinished work.
 * @param {string} collection
 */
export function tidy(collection) {
  for (const { now, forget } of gamesIn(collection).slice(4)) {
    if (now.solved || !now.timeline.steps.length) forget();
  }
}
