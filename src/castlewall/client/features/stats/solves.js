// Every first solve that this browser knows of, in groups whose times can be compared.

/** @import {Summary} from "../../play/solves/summaries.js" */

import { attempted, CHARTS, finishOf } from "../../play/attempt/attempts.js";
import { sizeOn } from "../../play/days.js";
import { countOldWins } from "../../play/games.js";
import { isSolved, LEVELS } from "../../play/levels.js";
import { allSummaries, groupOf } from "../../play/solves/summaries.js";

const UNKNOWN = { when: null, seconds: null, help: null, difficulty: null, stalls: null };

/** The earliest comes first. @returns {Summary[]} */
export function knownSolves() {
  countOldWins();
  const solves = new Map(allSummaries().map((solve) => [solve.id, solve]));
  // A chart's own finish has the server's time, and can be all that is left of it.
  for (const chart of attempted()) {
    const [id, finish] = [`${CHARTS}/${chart}`, finishOf(chart)];
    const known = finish && (solves.get(id) ?? bare(id, sizeOf(chart)));
    if (known) solves.set(id, { ...known, seconds: finish.milliseconds / 1000 });
  }
  // Of a level whose boards are gone, only the unlock tells.
  const groups = new Set([...solves.values()].map(groupOf));
  const unlocks = LEVELS.filter((level) => isSolved(level) && !groups.has(level.collection));
  const more = unlocks.map(({ collection }) => bare(`${collection}/`, { width: 0, height: 0 }));
  return [...more, ...solves.values()].sort((a, b) => (a.when ?? 0) - (b.when ?? 0));
}

/** @param {string} id @param {{width: number, height: number}} size */
const bare = (id, size) => ({ id, ...UNKNOWN, ...size });

/** Zero where the name does not tell. @param {string} chart */
function sizeOf(chart) {
  if (chart.startsWith("daily-")) return sizeOn(chart.slice("daily-".length));
  const [width = 0, height = 0] = /^(\d+)x(\d+)/.exec(chart)?.slice(1).map(Number) ?? [];
  return { width, height };
}

/** @param {Summary[]} solves */
export function grouped(solves) {
  /** @type {Map<string, Summary[]>} */
  const groups = new Map();
  for (const solve of solves) {
    const group = groupOf(solve);
    if (!groups.get(group)?.push(solve)) groups.set(group, [solve]);
  }
  return groups;
}
