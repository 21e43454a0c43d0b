// Simulated players follow the game's own rules of the path. benchmarks/path.py gives the boards.

import { readFileSync } from "node:fs";
import { ownDifficulty } from "../src/castlewall/client/saves/path/own-difficulty.js";
import { lessonKey, newAmong, offersFor } from "../src/castlewall/client/saves/path/rules.js";

const { techniques, levels, fresh, collection, players, runs, boards } = JSON.parse(
  readFileSync(0, "utf8"),
);
const DAY_MS = 86_400_000;
const BOARDS_A_DAY = 5;

/** The same numbers from 0 to 1 for the same seed. */
function dice(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The board that an offer leads to, with its id, and whether it is dealt only then. */
function boardOf(offer, number, roll) {
  const any = (list) => list[Math.floor(roll() * list.length)];
  if (offer.kind === "level")
    return { ...any(levels[offer.number - 1]), id: `level-${offer.number}/${number}`, dealt: true };
  if (offer.kind === "fresh")
    return { ...any(fresh[offer.difficulty - 1]), id: `free/${number}`, dealt: true };
  const chart = offer.kind === "collection" && collection.find(({ id }) => id === offer.id);
  return chart && { ...chart, id: `chart/${chart.id}` };
}

function play({ knows, learns, slips }, seed) {
  const roll = dice(seed);
  const known = new Set(knows);
  const facts = { solves: [], boards: [], learnt: [], passed: {}, techniques, collection };
  Object.assign(facts, { trouble: null, dailySolved: true, streak: 0, online: true });
  const offered = new Set(techniques.filter(({ tier }) => tier === "direct").map(({ id }) => id));
  const played = [];
  let now = 0;

  function meetLesson(technique) {
    offered.add(technique);
    facts.passed[lessonKey(technique)] = now;
    if (!learns) return;
    known.add(technique);
    facts.learnt.push(technique);
  }

  while (played.length < boards) {
    facts.midnight = DAY_MS * Math.floor(played.length / BOARDS_A_DAY);
    now = Math.max(now, facts.midnight) + 1000;
    const [offer] = offersFor(facts);
    const board = boardOf(offer, played.length, roll);
    if (offer.kind === "lesson") meetLesson(offer.technique);
    else if (!board) facts.passed[offer.key] = now;
    if (!board) continue;
    if (board.dealt) newAmong(board.techniques, facts).forEach(meetLesson);
    const lacking = board.techniques.filter((technique) => !known.has(technique)).length;
    const nudges = 2 * lacking + Number(roll() < slips);
    const help = nudges ? { nudge: nudges } : {};
    facts.solves.push({ ...board, when: now, help, stalls: [] });
    played.push({
      unaided: !nudges,
      untaught: board.techniques.filter((technique) => !offered.has(technique)),
      own: ownDifficulty(facts),
    });
  }
  return played;
}

const seeds = Array.from({ length: runs }, (_, n) => n + 1);
console.log(JSON.stringify(players.map((player) => seeds.map((seed) => play(player, seed)))));
