// Boards and the progress made on them. Each is one record, in a collection such as "level-3".

/** @import {Puzzle, Timeline} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
/** @import {Dealt, Kept, Save} from "./types.js" */
import { remembered } from "../board/spots.js";
import { EMPTY, positionOf } from "../board/timeline.js";
import { fields, isAmount, optional, whole } from "../platform/shapes.js";
import { state } from "../platform/state.js";
import { savedById } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { joinSaves } from "./merge.js";
import { endsInWin, hasTrueAnswer, isGameId, isSave, isUnfinished, wins } from "./save.js";
import { NO_MOVES, withMove } from "./solves/moves.js";
import { keepReview, noteUnique, reviewOf } from "./solves/reviews.js";
import {
  beatenTime,
  collectionOf,
  firstSolve,
  keepSolves,
  noteRating,
  solveAt,
  solveWith,
} from "./solves/solves.js";
import { SHORT } from "./spelling.js";

const RECENT = 4;
/**
 * What a collection's older boards may take up, unless they are unfinished. A dealt one's: nothing.
 * @type {Record<string, number>}
 */
const MOST_LETTERS = { opened: 200_000, packed: 50_000, chart: 20_000, contest: 200_000 };
export const WHAT_IS_KEPT = t(
  "The last four boards are kept, and every board that you have begun and not finished.",
);

/** @type {StoredById<Save>} */
const saves = savedById({
  name: "games",
  shape: (save, id) => isGameId(id) && isSave(save),
  spelling: SHORT,
  isTrue: hasTrueAnswer,
  join: (ours, theirs) =>
    boardId(ours.puzzle) === boardId(theirs.puzzle) ? joinSaves(ours, theirs) : ours,
  imported: showUnfinished,
  arrived: showArrived,
});

const isClock = fields({ seconds: isAmount, upTo: isAmount, sitting: optional(whole()) });

/**
 * A running clock: the seconds on it, up to a moment. It is written every second, so it stands
 * apart from the save, where it could overwrite a move that another tab has just made.
 * @type {StoredById<{seconds: number, upTo: number, sitting?: number}>}
 */
const clocks = savedById({
  name: "clock",
  neverCopied: true,
  shape: (clock, id) => isGameId(id) && isClock(clock),
  join(ours, theirs) {
    const by = ours.sitting === theirs.sitting ? "seconds" : "upTo";
    return theirs[by] > ours[by] ? theirs : ours;
  },
});

/** The same for the same clues, whatever the board is called. @type {(puzzle: Puzzle) => string} */
export const boardId = remembered(({ width, height, clues }) => {
  const facts = clues.map((c) => `${c.cell}${c.colour}${c.arrow?.direction}${c.arrow?.number}`);
  return digest(`${width}x${height}${facts.sort()}`);
});

/** @param {string} text */
export function digest(text) {
  let hash = 0n;
  for (const letter of text)
    hash = (hash * 65599n + BigInt(letter.charCodeAt(0))) % 0x1fffffffffffffffn;
  return hash.toString(36);
}

/** @type {(save: Save, timeline: Timeline, seconds: number) => Partial<Save>} */
function moved({ puzzle, solved, moves, replayed, timeline: before }, timeline, seconds) {
  const soFar = before.steps.length ? moves : NO_MOVES;
  return {
    timeline,
    solved: wins(puzzle, timeline) || (solved && endsInWin(puzzle, timeline)),
    moves: soFar && withMove(soFar, positionOf(timeline), seconds),
    // To undo a replay and draw on is to go on with the sitting before it.
    replayed: replayed && timeline.steps[replayed - 1] !== "clear" ? undefined : replayed,
  };
}

/** An empty board and a fresh clock. Undo leads back. @type {(save: Save) => Partial<Save>} */
function replayOf({ timeline, solved, replayed = Infinity, sitting = 0 }) {
  const drawn = timeline.steps.slice(0, solved ? undefined : timeline.at);
  // Of a board that is solved again and again, only the last wall stays.
  const kept = solved ? drawn.slice(drawn.lastIndexOf("clear", timeline.at - 1) + 1) : drawn;
  const isEmpty = kept.length === 0 || kept.at(-1) === "clear";
  const steps = isEmpty ? kept : [...kept, /** @type {const} */ ("clear")];
  const fresh = { seconds: 0, solved: false, moves: NO_MOVES, sitting: sitting + 1 };
  // A replay that was never won is still open, should Undo lead back to it.
  const since = solved ? steps.length : Math.min(replayed, steps.length);
  return { ...fresh, timeline: { ...EMPTY, steps, at: steps.length }, replayed: since };
}

/** Whether its win is one that has no solve yet. @param {Save} save */
const isNewWin = ({ puzzle, timeline, solve, replayed }) =>
  (replayed === undefined ? solve === undefined : timeline.at > replayed) && wins(puzzle, timeline);

/** Writes the solve and its review. @type {(id: string, save: Save) => Partial<Save>} */
function countWin(id, { puzzle, seconds, help, rating, moves, timeline, verdict, solve: last }) {
  const solve = solveWith({
    ...{ id, when: Math.max(Date.now(), (last ?? 0) + 1), seconds, help },
    ...{ width: puzzle.width, height: puzzle.height, difficulty: rating?.difficulty ?? null },
    techniques: rating?.techniques.length ? rating.techniques : null,
    repeat: collectionOf(id) === "practice" || Boolean(firstSolve(id)),
  });
  keepSolves(solve);
  keepReview(solve, {
    puzzle,
    unique: (verdict ?? "unique") === "unique",
    moves: moves ?? { steps: timeline.steps.slice(0, timeline.at), tenths: null },
  });
  return { solve: solve.when, replayed: undefined, moves: null };
}

/** @type {(collection: string, id: string, first: Save) => Kept} */
function savedGame(collection, id, first) {
  const key = `${collection}/${id}`;
  const [stored, clock] = [saves.at(key), clocks.at(key)];
  let last = first;
  /** @type {Kept} */
  const game = {
    id,
    get now() {
      last = stored.read() ?? last;
      return last;
    },
    save(change) {
      const [played, seconds] = [Math.max(Date.now(), game.now.played), game.seconds()];
      last = stored.update((save = last) => ({ ...save, seconds, played, ...change }));
      if (change.verdict === "unique") noteUnique(key);
      if (change.rating) noteRating(key, change.rating);
    },
    move(timeline, isNewStep) {
      const seconds = game.seconds();
      const change = moved(game.now, timeline, seconds);
      const save = { ...game.now, ...change, seconds };
      // A wall that came with the board is not won by Redo, but it is by drawing it.
      const { solved, puzzle, timeline: before } = game.now;
      const wasOpen = !solved || (isNewStep && !wins(puzzle, before));
      // A contest's win stays out of the player's figures, whose reviews would be help.
      const counts = collection !== "contest" && wasOpen && isNewWin(save);
      game.save({ ...change, ...(counts && countWin(key, save)) });
    },
    solve() {
      const { solved, help, solve: when } = game.now;
      if (!solved) return;
      const solve = solveAt(key, when);
      // Its wall came with it.
      if (collection === "opened" && when === undefined) return;
      if (!solve) return { seconds: game.now.seconds, help };
      const more = { review: reviewOf(solve), beaten: beatenTime(solve) };
      return { seconds: solve.seconds ?? 0, help: solve.help ?? help, ...more };
    },
    replay: () => game.save(replayOf(game.now)),
    seconds() {
      const [{ seconds, sitting }, running] = [game.now, clock.read()];
      return running && running.sitting === sitting ? Math.max(seconds, running.seconds) : seconds;
    },
    spend(seconds) {
      const now = Date.now();
      clock.update((was) => {
        // Another window may have counted some of these seconds already.
        const uncounted = Math.min(seconds, Math.abs(now - (was?.upTo ?? 0)) / 1000);
        return { seconds: game.seconds() + uncounted, upTo: now, sitting: game.now.sitting };
      });
    },
    close() {
      const seconds = game.seconds();
      if (clock.read() && stored.read()) stored.update((save = last) => ({ ...save, seconds }));
      clock.remove();
    },
    forget() {
      stored.remove();
      clock.remove();
    },
  };
  return game;
}

/** @type {(dealt: Dealt) => Save} */
const begin = ({ puzzle, solution, verdict, rating, notes }) => ({
  ...{ puzzle, solution, verdict, rating, notes },
  ...{ timeline: EMPTY, seconds: 0, solved: false, help: {}, played: Date.now() },
});

/**
 * A game that is never saved, as in a lesson or a test of one's own puzzle.
 * @param {Dealt} dealt
 */
export function passingGame(dealt) {
  const [save, seconds] = [state(begin(dealt)), state(0)];
  /** @type {Kept} */
  const game = {
    id: "",
    get now() {
      return save.get();
    },
    save: (change) => save.set({ ...game.now, ...change }),
    move: (timeline) => game.save(moved(game.now, timeline, seconds.get())),
    solve: () => (game.now.solved ? { seconds: seconds.get(), help: game.now.help } : undefined),
    replay() {
      game.save(replayOf(game.now));
      seconds.set(0);
    },
    seconds: seconds.get,
    spend: (more) => seconds.set(seconds.get() + more),
    close() {},
    forget() {},
  };
  return game;
}

/**
 * Put a board at the front of a collection. If it is there already, its progress stays. This is the
 * one place where boards go unasked: of an old one that is solved, the solve is all that is left.
 * @type {(collection: string, dealt: Dealt, id?: string) => Kept}
 */
export function keepGame(collection, dealt, id = boardId(dealt.puzzle)) {
  const game = savedGame(collection, id, begin(dealt));
  const others = gamesIn(collection).filter((other) => other.id !== id);
  // The clock may have been put back, or that of an imported save may have run fast.
  game.save({ played: Math.max(Date.now(), (others[0]?.now.played ?? 0) + 1) });
  let letters = 0;
  for (const old of others.slice(RECENT - 1).filter(({ now }) => !isUnfinished(now))) {
    letters += saves.at(`${collection}/${old.id}`).letters();
    if (letters > (MOST_LETTERS[collection] ?? 0)) old.forget();
  }
  return game;
}

/** @type {(collection: string, id: string) => Kept | undefined} */
export function findGame(collection, id) {
  const save = saves.at(`${collection}/${id}`).read();
  return save && savedGame(collection, id, save);
}

/** The last played comes first. @param {string} collection */
export function gamesIn(collection) {
  const games = saves.ids(`${collection}/`).flatMap((id) => findGame(collection, id) ?? []);
  const played = new Map(games.map((game) => [game, game.now.played]));
  return games.sort((a, b) => (played.get(b) ?? 0) - (played.get(a) ?? 0));
}

/** Those of every collection that have no solve. The many others are not even read. */
export const neverWon = () =>
  saves.ids().flatMap((id) => {
    const save = !firstSolve(id) && saves.at(id).read();
    return save && !save.solved ? { id, save } : [];
  });

/**
 * Whether the player has the board, or has solved it.
 * @param {string} collection @param {Puzzle} puzzle
 */
export const isKnown = (collection, puzzle) =>
  Boolean(findGame(collection, boardId(puzzle)) ?? firstSolve(`${collection}/${boardId(puzzle)}`));

/** An import leaves no idle board in front of the other side's work. @param {string[]} ids */
function showUnfinished(ids) {
  for (const collection of new Set(ids.map(collectionOf))) {
    const came = (/** @type {Kept} */ { id }) => ids.includes(`${collection}/${id}`);
    const games = gamesIn(collection);
    const work = games.find(({ now }) => isUnfinished(now));
    // Both sides may have been dealt the same ready board, so an empty one always gives way.
    if (work && work !== games[0] && (!games[0].now.solved || came(work) !== came(games[0]))) {
      work.save({ played: games[0].now.played + 1 });
    }
  }
}

/** An idle board hides no work that comes from another device. @param {string[]} ids */
function showArrived(ids) {
  for (const collection of new Set(ids.map(collectionOf))) {
    const came = (/** @type {Kept} */ { id }) => ids.includes(`${collection}/${id}`);
    const games = gamesIn(collection);
    const [front, theirs] = [games[0], games.find(came)];
    if (theirs && isUnfinished(theirs.now) && !front.now.timeline.steps.length) {
      theirs.save({ played: front.now.played + 1 });
    }
  }
}
