// The player's own difficulty. It is pure, as benchmarks/path.js runs it too.

/** @import {Player} from "./types.js" */

/** The median of each level's boards, and a technique that they often need. */
export const USUAL_LEVELS = [
  { difficulty: 1, needs: ["ray-no-slack"] },
  { difficulty: 1, needs: [] },
  { difficulty: 2, needs: [] },
  { difficulty: 2, needs: ["early-loop"] },
  { difficulty: 3, needs: [] },
  { difficulty: 3, needs: ["ray-most"] },
  { difficulty: 4, needs: ["ray-stretches"] },
  { difficulty: 5, needs: [] },
];

// In tenths of a difficulty.
const [LEAST, MOST] = [10, 109];
const [RISE, QUICK_RISE] = [1, 8];
/** @type {Record<string, number>} */
const FALLS = { helped: 3, setback: 5 };
const [LONG_RUN, MUCH_HELP, TRIED_SECONDS] = [6, 3, 60];

/** Of a level's board, from 1; else 0. @param {string} id */
export const levelOf = (id) => Number(/^level-(\d)\//.exec(id)?.[1] ?? 0);

/** @param {Player["solves"][0]["help"]} help */
function outcomeOf(help) {
  const uses = Object.values(help ?? {}).reduce((sum, count) => sum + count, 0);
  if (uses >= MUCH_HELP || help?.walkthrough) return "setback";
  return uses ? "helped" : "unaided";
}

/** The boards that tell of it, in their order. @param {Player} player */
function trials({ solves, boards }) {
  const solved = solves.map(({ id, when, difficulty, help }) => ({
    when,
    // The first two releases rated no level's board.
    difficulty: difficulty ?? USUAL_LEVELS[levelOf(id) - 1]?.difficulty ?? 0,
    outcome: outcomeOf(help),
  }));
  const begun = boards.filter(({ begun }) => begun);
  const latest = Math.max(solves.at(-1)?.when ?? 0, begun[0]?.played ?? 0);
  const givenUp = begun
    .filter(({ played, seconds }) => played < latest && seconds >= TRIED_SECONDS)
    .map(({ played, difficulty }) => ({
      when: played,
      difficulty: difficulty ?? 0,
      outcome: "setback",
    }));
  return [...solved, ...givenUp]
    .filter(({ difficulty }) => difficulty)
    .sort((a, b) => a.when - b.when);
}

/** After each rated board, to a tenth. @param {Player} player */
export function difficultyHistory(player) {
  let [tenths, run] = [LEAST, LONG_RUN];
  let forgiven = false;
  return trials(player).map(({ when, difficulty, outcome }) => {
    const own = Math.floor(tenths / 10);
    if (outcome === "unaided" && difficulty >= own) {
      tenths = Math.max(tenths, 10 * (difficulty - 1)) + (run++ >= LONG_RUN ? QUICK_RISE : RISE);
    } else if (outcome !== "unaided" && difficulty <= own) {
      tenths -= FALLS[outcome];
      // One early hint should not cost a strong player dozens of easy boards.
      if (forgiven || outcome === "setback") run = 0;
      forgiven = true;
    }
    tenths = Math.min(Math.max(tenths, LEAST), MOST);
    return { when, difficulty: tenths / 10 };
  });
}

/** From 1 to 10. @param {Player} player */
export const ownDifficulty = (player) =>
  Math.floor(difficultyHistory(player).at(-1)?.difficulty ?? 1);
