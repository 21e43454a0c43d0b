// What comes next for a player: docs/path.md. It is pure, as benchmarks/path.js runs it too.

/** @import {Facts, Offer} from "./types.js" */
import { levelOf, ownDifficulty, USUAL_LEVELS } from "./own-difficulty.js";

/** Of a fresh board, by its difficulty. */
const SIDES = [6, 6, 7, 8, 8, 9, 10, 10, 10, 12];
const [STUCK_SECONDS, LATEST_STALLS, OFTEN] = [300, 20, 3];

/** The best first. There always is one. @param {Facts} facts */
export function offersFor(facts) {
  const { solves, midnight, passed } = facts;
  const difficulty = ownDifficulty(facts);
  /** A board that is passed over comes back after the next solve, or tomorrow. */
  const since = Math.max(solves.at(-1)?.when ?? 0, midnight);
  const level = nextLevel(facts, since);
  const own = ownBoards(facts, difficulty, since);
  const outgrown = level && difficulty > USUAL_LEVELS[level.number - 1].difficulty + 2;
  const practice = [tryAgain(facts), drill(facts)];
  /** @type {Offer | false} */
  const daily = !facts.dailySolved && {
    kind: "daily",
    key: "daily",
    since: midnight,
    streak: facts.streak,
  };
  const newBoard = outgrown || !level ? own[0] : level;
  const all = [
    solves.length === 1 && solves[0].when >= midnight && !isBeingPlayed(facts) && newBoard,
    ...inHand(facts, level),
    facts.streak > 0 && daily,
    ...practice.filter((offer) => offer && offer.since < midnight),
    !outgrown && level,
    ...[...practice, daily, ...own, level],
  ];
  const open = [...new Set(all)]
    .flatMap((offer) => offer || [])
    .filter(({ key, since }) => !(passed[key] >= since));
  return (open.length ? open : [newBoard]).flatMap((offer) => [...lessonsFor(offer, facts), offer]);
}

/** Whether any board was begun since the last solve. @param {Facts} facts */
const isBeingPlayed = ({ boards, solves }) =>
  boards.some(({ begun, played }) => begun && played > (solves.at(-1)?.when ?? 0));

/** @type {(facts: Facts, since: number) => (Offer & {kind: "level"}) | null} */
function nextLevel({ solves, boards, midnight }, since) {
  const solved = new Set(solves.map(({ id }) => levelOf(id)));
  const number = USUAL_LEVELS.findIndex((_, n) => !solved.has(n + 1)) + 1;
  if (!number) return null;
  const dealt = boards.find(({ id, shown }) => shown && levelOf(id) === number);
  const needs = dealt?.techniques.length ? dealt.techniques : USUAL_LEVELS[number - 1].needs;
  const isStuck = dealt && dealt.seconds >= STUCK_SECONDS;
  return { kind: "level", key: "level", since: isStuck ? midnight : since, number, needs };
}

/**
 * The board last left unfinished, until two others are solved; or else a fresh one that waits.
 * @type {(facts: Facts, level: ReturnType<typeof nextLevel>) => (Offer | null)[]}
 */
function inHand({ boards, solves, techniques, midnight }, level) {
  const board = boards.find(({ id, shown, begun }) => shown && (begun || id.startsWith("free/")));
  if (!board || board.played < (solves.at(board.begun ? -2 : -1)?.when ?? 0)) return [];
  const { id, begun, played: since, techniques: needs } = board;
  /** @type {Offer} */
  const back = { kind: begun ? "unfinished" : "waiting", key: "unfinished", since, id, needs };
  const hardest = techniques.findLast(({ id, tier }) => tier !== "direct" && needs.includes(id));
  const isStuck = begun && hardest && board.seconds >= STUCK_SECONDS;
  return [
    isStuck
      ? { kind: "stuck", key: "stuck", since: Math.min(since, midnight), technique: hardest.id }
      : null,
    levelOf(id) === level?.number ? level : back,
  ];
}

/** Once a day, and once for each solve. @type {(facts: Facts) => Offer | null} */
const tryAgain = ({ trouble, midnight }) =>
  trouble && { ...trouble, kind: "again", key: "again", since: Math.min(trouble.when, midnight) };

/** Once a day, and only after another such stall. @type {(facts: Facts) => Offer | null} */
function drill({ solves, techniques, midnight, online }) {
  const latest = solves
    .flatMap(({ stalls, when }) => (stalls ?? []).map((technique) => ({ technique, when })))
    .slice(-LATEST_STALLS);
  const [most] = techniques
    .map(({ id }) => latest.filter(({ technique }) => technique === id))
    .sort((a, b) => b.length - a.length);
  if (!online || most.length < OFTEN) return null;
  const { technique, when } = most[most.length - 1];
  const since = Math.min(when, midnight);
  return { kind: "drill", key: "drill", since, technique, stalls: most.length };
}

/**
 * A fresh board and one of the collection, which leads after two fresh ones, and offline.
 * @type {(facts: Facts, difficulty: number, since: number) => Offer[]}
 */
function ownBoards({ solves, boards, collection, online }, difficulty, since) {
  /** @type {Offer} */
  const fresh = { kind: "fresh", key: "fresh", since, difficulty, side: SIDES[difficulty - 1] };
  const had = new Set([...solves, ...boards].map(({ id }) => id));
  const chart = collection
    .toSorted((a, b) => b.difficulty - a.difficulty)
    .find(
      (each) =>
        (online ? each.difficulty === difficulty : each.difficulty <= difficulty) &&
        !had.has(`chart/${each.id}`),
    );
  if (!chart) return [fresh];
  const { id, techniques: needs } = chart;
  /** @type {Offer} */
  const named = {
    kind: "collection",
    key: "collection",
    since,
    id,
    difficulty: chart.difficulty,
    needs,
  };
  const twoFresh = [-1, -2].every((n) => solves.at(n)?.id.startsWith("free/"));
  return twoFresh || !online ? [named, fresh] : [fresh, named];
}

/** @type {(offer: Offer, facts: Facts) => Offer[]} */
const lessonsFor = ({ needs = [] }, facts) =>
  newAmong(needs, facts).map((technique) => {
    return { kind: "lesson", key: lessonKey(technique), since: 0, technique };
  });

/** @param {string} technique */
export const lessonKey = (technique) => `lesson/${technique}`;

/**
 * Those beyond the direct ones that were not offered, learnt or used unaided, the easiest first.
 * @param {string[]} needs @param {Pick<Facts, "solves" | "learnt" | "passed" | "techniques">} facts
 */
export function newAmong(needs, { solves, learnt, passed, techniques }) {
  if (!needs.length) return [];
  const known = new Set([...learnt, ...solves.filter(hadNoHelp).flatMap(techniquesOf)]);
  return techniques
    .filter(({ id, tier }) => tier !== "direct" && needs.includes(id))
    .map(({ id }) => id)
    .filter((id) => !known.has(id) && !(lessonKey(id) in passed));
}

/** @param {Facts["solves"][0]} solve */
export const hadNoHelp = ({ help }) => !Object.values(help ?? {}).some(Boolean);

/**
 * A level solved in the first two releases is taken to be a usual one.
 * @param {Facts["solves"][0]} solve
 */
export const techniquesOf = ({ id, techniques }) =>
  techniques ?? USUAL_LEVELS[levelOf(id) - 1]?.needs ?? [];
