// Boards and the progress made on them. Each is one record, in a collection such as "level-3".

/** @import {Puzzle} from "../board/types.js" */
/** @import {Dealt, Game, Save} from "./types.js" */
import { EMPTY } from "../board/timeline.js";
import { fields, isAmount } from "../platform/shapes.js";
import { savedById } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { joinSaves } from "./merge.js";
import { endsInWin, hasTrueAnswer, isSave, isUnfinished } from "./save.js";
import { countOldWin, countWin } from "./solves/wins.js";

/** What a replay puts back. */
export const UNPLAYED = { timeline: EMPTY, seconds: 0, solved: false, moves: null };
const RECENT = 4;
export const WHAT_IS_KEPT = t(
  "The last four boards are kept, and every board that you have begun and not finished.",
);

const saves = savedById({
  name: "game",
  shape: isSave,
  isTrue: hasTrueAnswer,
  join: (ours, theirs) =>
    fingerprint(ours.puzzle) === fingerprint(theirs.puzzle) ? joinSaves(ours, theirs) : ours,
  imported: showUnfinished,
});

/**
 * A running clock: the seconds on it, up to a moment. It is written every second, so it stands
 * apart from the save, where it could overwrite a move that another tab has just made.
 * @type {import("../platform/storage.js").StoredById<{seconds: number, upTo: number}>}
 */
const clocks = savedById({
  name: "clock",
  shape: fields({ seconds: isAmount, upTo: isAmount }),
  join: (ours, theirs) => (theirs.seconds > ours.seconds ? theirs : ours),
});

/** The same for the same board, whatever it is called. @param {Puzzle} puzzle */
export function fingerprint({ width, height, clues }) {
  const facts = clues.map((c) => `${c.cell}${c.colour}${c.arrow?.direction}${c.arrow?.number}`);
  let hash = 0n;
  for (const letter of `${width}x${height}${facts.sort()}`) {
    hash = (hash * 65599n + BigInt(letter.charCodeAt(0))) % (2n ** 61n - 1n);
  }
  return hash.toString(36);
}

/** @type {(collection: string, id: string, first: Save) => Game} */
function savedGame(collection, id, first) {
  const [stored, clock] = [saves.at(`${collection}/${id}`), clocks.at(`${collection}/${id}`)];
  const timed = (/** @type {Save} */ save) => ({
    ...save,
    seconds: Math.max(save.seconds, clock.read()?.seconds ?? 0),
  });
  /** @type {Game} */
  const game = {
    id,
    now: timed(first),
    save(change) {
      const played = Math.max(Date.now(), game.now.played);
      if ("seconds" in change) clock.remove();
      game.now = stored.update((save = game.now) => ({ ...timed(save), played, ...change }));
    },
    spend(seconds) {
      const now = Date.now();
      const counted = clock.update((was) => {
        // Another window may have counted some of these seconds already.
        const uncounted = Math.min(seconds, Math.abs(now - (was?.upTo ?? 0)) / 1000);
        return { seconds: Math.max(game.now.seconds, was?.seconds ?? 0) + uncounted, upTo: now };
      });
      game.now = { ...game.now, seconds: counted.seconds };
    },
    countWin(seconds) {
      countOldWins();
      game.save({ review: countWin(`${collection}/${id}`, { ...game.now, seconds }), moves: null });
    },
    close() {
      if (clock.read() && stored.read()) stored.update((save = game.now) => timed(save));
      clock.remove();
    },
    watch(onChange, signal) {
      stored.watch(() => {
        game.now = timed(stored.read() ?? game.now);
        onChange();
      }, signal);
    },
    forget() {
      stored.remove();
      clock.remove();
    },
  };
  return game;
}

/** @type {(dealt: Dealt) => Save} */
const begin = ({ puzzle, solution, verdict, notes }) => ({
  ...{ puzzle, solution, verdict, notes },
  ...{ ...UNPLAYED, help: {}, played: Date.now() },
});

/**
 * A game that is never saved, as in a lesson or a test of one's own puzzle.
 * @param {Dealt} dealt
 */
export function passingGame(dealt) {
  /** @type {Game} */
  const game = {
    id: "",
    now: begin(dealt),
    save(change) {
      game.now = { ...game.now, ...change };
    },
    spend: (seconds) => game.save({ seconds: game.now.seconds + seconds }),
    countWin() {},
    close() {},
    watch() {},
    forget() {},
  };
  return game;
}

/**
 * Put a board at the front of a collection. If it is there already, its progress stays.
 * @type {(collection: string, dealt: Dealt, id?: string) => Game}
 */
export function keepGame(collection, dealt, id = fingerprint(dealt.puzzle)) {
  const game = savedGame(collection, id, begin(dealt));
  // The clock may have been put back, or that of an imported save may have run fast.
  game.save({ played: Math.max(Date.now(), (gamesIn(collection)[0]?.now.played ?? 0) + 1) });
  return game;
}

/**
 * Keep a board that the engine has just made. Such a collection would grow for ever, so this is
 * the one place where boards go unasked: see `WHAT_IS_KEPT`.
 * @type {(collection: string, dealt: Dealt) => Game}
 */
export function keepDealt(collection, dealt) {
  const game = keepGame(collection, dealt);
  for (const old of gamesIn(collection).slice(RECENT)) if (!isUnfinished(old.now)) old.forget();
  return game;
}

/** @type {(collection: string, id: string) => Game | undefined} */
export function findGame(collection, id) {
  const save = upToDate(`${collection}/${id}`);
  return save && savedGame(collection, id, save);
}

/**
 * The first release did not count wins, and called a board solved that had new work on it. Its
 * saves can come by an import at any time, so they are put right as they are read.
 * @param {string} id
 */
function upToDate(id) {
  const save = saves.at(id).read();
  if (!save?.solved) return save;
  const [review, solved] = [
    save.review ?? countOldWin(id, save),
    endsInWin(save.puzzle, save.timeline),
  ];
  if (review === save.review && solved) return save;
  return saves.at(id).update(() => ({ ...save, review, solved }));
}

export function countOldWins() {
  for (const id of saves.ids()) upToDate(id);
}

/** The last played comes first. @param {string} collection */
export function gamesIn(collection) {
  const games = saves.ids(`${collection}/`).flatMap((id) => findGame(collection, id) ?? []);
  return games.sort((a, b) => b.now.played - a.now.played);
}

/** An import leaves no idle board in front of the other side's work. @param {string[]} ids */
function showUnfinished(ids) {
  for (const collection of new Set(ids.map((id) => id.split("/")[0]))) {
    const came = (/** @type {Game} */ { id }) => ids.includes(`${collection}/${id}`);
    const games = gamesIn(collection);
    const work = games.find(({ now }) => isUnfinished(now));
    // Both sides may have been dealt the same ready board, so an empty one always gives way.
    if (work && work !== games[0] && (!games[0].now.solved || came(work) !== came(games[0]))) {
      keepGame(collection, work.now, work.id);
    }
  }
}
