// From the records of the first two releases to today's. Those told of one win in up to five
// places, so this reads them all together, where a kind's own migrations see one record.

/** @import {Solve} from "./solves/solves.js" */
/** @import {Records} from "./transfer.js" */
import {
  fields,
  isAmount,
  isFlag,
  isText,
  listOf,
  oneOf,
  optional,
  tableOf,
  whole,
} from "../platform/shapes.js";
import { idIn } from "../platform/storage.js";
import { isDay, sizeOn } from "./days.js";
import { isSavedDraft } from "./drafts.js";
import { digest } from "./games.js";
import { isPack } from "./packs.js";
import {
  endsInWin,
  isCause,
  isGameId,
  isHelp,
  isMoment,
  isSave,
  recipeByDifficulty,
  wins,
} from "./save.js";
import { isPlayed } from "./solves/reviews.js";
import { collectionOf, helpCount, solveWith } from "./solves/solves.js";

const SUMMARY = [
  ...[optional(isMoment), optional(isAmount), optional(whole()), whole(1, 100), whole(1, 100)],
  ...[optional(whole(1, 10)), optional(listOf(isText))],
];
const isLink = (/** @type {any} */ [[a, b], [c, d]]) =>
  [a, b, c, d].every((n) => whole(0, 99)(n)) && Math.abs(a - c) + Math.abs(b - d) === 1;
const isFinish = fields({
  milliseconds: isAmount,
  walls: listOf(isLink),
  cause: isCause,
  sent: isFlag,
});
const isAttempt = fields({ cause: isCause, elapsed: isAmount, finish: optional(isFinish) });

const withRecipe = (/** @type {any} */ save) =>
  save.recipe ? { ...save, recipe: recipeByDifficulty(save.recipe) } : save;

/** @type {Record<string, (data: any, id: string) => unknown>} */
const SHAPES = {
  game: (save, id) => isGameId(id) && isSave(withRecipe(save)),
  attempt: (attempt, id) => isGameId(`chart/${id}`) && isAttempt(attempt),
  review: (played, id) => isPlayed(played, id) && isAmount(played.seconds) && isHelp(played.help),
  solves: tableOf((row) => SUMMARY.every((shape, n) => shape(row[n])), isGameId),
  levels: tableOf(isFlag, oneOf(..."12345678")),
  pack: isPack,
  draft: isSavedDraft,
};

/** @param {Records[0]} record */
function isReadable([name, data]) {
  try {
    return SHAPES[collectionOf(name)](data, idIn(name));
  } catch {}
}

/** @param {Records} former @returns {{records: Records, unread: string[]}} */
export function fromFormer(former) {
  const old = new Map(former.filter(isReadable));
  const solves = solvesOf(old);
  /** @type {Records} */
  const records = [];
  for (const [name, data] of old) {
    const [kind, id] = [collectionOf(name), idIn(name)];
    if (kind === "game") records.push(...gameRecords(id, data, old, solves));
    if (kind === "draft") records.push([`drafts/${id}`, data]);
    if (kind === "pack")
      records.push([`packs/${id}`, { ...data, link: data.link && digest(data.link) }]);
    if (kind === "review") {
      const { puzzle, unique, moves, when } = data;
      records.push([`reviews/${id}`, { puzzle, unique, moves, when }]);
    }
    if (kind === "attempt") {
      const won = data.finish && {
        walls: data.finish.walls,
        puzzle: old.get(`game/chart/${id}`)?.puzzle,
      };
      records.push([`attempts/${id}`, won || { cause: data.cause }]);
      const clock = { seconds: data.elapsed / 1000, upTo: 0 };
      if (!won && !old.has(`game/chart/${id}`)) records.push([`clock/chart/${id}`, clock]);
    }
  }
  for (const collection of new Set([...solves.keys()].map(collectionOf))) {
    const table = [...solves.values()].filter(({ id }) => collectionOf(id) === collection);
    records.push([`solves/${collection}`, table]);
  }
  return { records, unread: former.map(([name]) => name).filter((name) => !old.has(name)) };
}

/**
 * The first release counted no wins. One that it solved in no time came so from a file.
 * @type {(id: string, save: any) => boolean}
 */
const isUncounted = (id, { solved, review, seconds }) =>
  solved && typeof review !== "string" && seconds > 0 && !/^(practice|contest)\//.test(id);

/** @type {(id: string, save: any, old: Map<string, any>, solves: Map<string, Solve>) => Records} */
function gameRecords(id, save, old, solves) {
  const { review, link: _, ...rest } = withRecipe(save);
  const { puzzle, timeline, verdict } = save;
  const solve = save.solved ? solves.get(review || id)?.when : undefined;
  const elapsed = id.startsWith("chart/") ? old.get(`attempt/${idIn(id)}`)?.elapsed : 0;
  const game = {
    ...{ ...rest, solve, solved: save.solved && endsInWin(puzzle, timeline) },
    seconds: Math.max(save.seconds, (elapsed ?? 0) / 1000),
  };
  const end = [timeline.at, timeline.steps.length].find(
    (at) => isUncounted(id, save) && wins(puzzle, { ...timeline, at }),
  );
  if (!end || old.has(`review/${id}`)) return [[`games/${id}`, game]];
  const moves = { steps: timeline.steps.slice(0, end), tenths: null };
  const played = { puzzle, unique: (verdict ?? "unique") === "unique", moves, when: solve };
  return [
    [`games/${id}`, game],
    [`reviews/${id}`, played],
  ];
}

/** By the id that a review of each would have. @param {Map<string, any>} old */
function solvesOf(old) {
  /** @type {Map<string, Solve>} */
  const solves = new Map();
  /** Later tellings are the more exact. @type {(key: string, known: Partial<Solve>) => void} */
  const tell = (key, known) =>
    void solves.set(
      key,
      solveWith({ id: key.replace(/\/again$/, ""), ...solves.get(key), ...known }),
    );
  const under = (/** @type {string} */ kind) =>
    [...old].flatMap(([name, data]) =>
      collectionOf(name) === kind ? { ...data, id: idIn(name) } : [],
    );

  for (const [id, row] of Object.entries(old.get("solves") ?? {})) {
    const [when, seconds, count, width, height, difficulty = null, stalls = null] = row;
    const game = old.get(`game/${id}`);
    // A summary has how much help there was, and not of which kinds.
    const kinds = game && helpCount(game.help) === count ? game.help : { other: count };
    const help = count ? kinds : count === 0 ? {} : null;
    tell(id, { when: when ?? 0, seconds, help, width, height, difficulty, stalls });
  }
  for (const { id, ...save } of under("game")) {
    if (solves.has(id) || !isUncounted(id, save)) continue;
    const { puzzle, played: when, seconds, help, rating } = save;
    const { width, height } = puzzle;
    tell(id, { when, seconds, help, width, height, difficulty: rating?.difficulty ?? null });
  }
  for (const { id, puzzle, seconds, help, when } of under("review")) {
    const { width, height } = puzzle;
    tell(id, { when, seconds, help, width, height, repeat: id.endsWith("/again") });
  }
  for (const { id, finish } of under("attempt").filter(({ finish }) => finish)) {
    const known = solves.get(`chart/${id}`);
    const { milliseconds, cause, sent } = finish;
    const told = { seconds: milliseconds / 1000, unranked: cause ?? null, confirmed: sent };
    tell(`chart/${id}`, known ? told : { ...told, ...sizeOf(id), help: cause ? null : {} });
  }
  // Of a level whose boards are gone, only the unlock tells.
  const collections = new Set([...solves.keys()].map(collectionOf));
  for (const [number, solved] of Object.entries(old.get("levels") ?? {})) {
    if (solved && !collections.has(`level-${number}`)) tell(`level-${number}/`, {});
  }
  return solves;
}

/** Where its name tells. @param {string} chart */
function sizeOf(chart) {
  const day = chart.slice("daily-".length);
  if (isDay(day)) return sizeOn(day);
  const [width = 0, height = 0] = /^(\d)x(\d)-/.exec(chart)?.slice(1).map(Number) ?? [];
  return { width, height };
}
