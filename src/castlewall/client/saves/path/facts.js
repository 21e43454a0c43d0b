// Reads what the path is worked out from.

/** @import {Circumstances, Player, Waiting} from "./types.js" */
import { chartSolve } from "../attempts.js";
import { dailyId, streakOn, today } from "../days.js";
import { gamesIn } from "../games.js";
import { learntLessons } from "../learnt.js";
import { LEVELS } from "../levels.js";
import { isUnfinished } from "../save.js";
import { paceOf } from "../solves/pace.js";
import { allReviews } from "../solves/reviews.js";
import { firstSolve, firstSolves } from "../solves/solves.js";
import { passedOffers } from "./passed.js";

const COLLECTIONS = [
  ...LEVELS.map(({ collection }) => collection),
  "free",
  "opened",
  "packed",
  "chart",
];
const LATEST_SOLVES = 5;

/** @param {string} collection @returns {Waiting[]} */
const waitingIn = (collection) =>
  gamesIn(collection).flatMap(({ id, now }, place) => {
    if (now.solved || firstSolve(`${collection}/${id}`)) return [];
    const { played, seconds, rating } = now;
    return {
      ...{ id: `${collection}/${id}`, played, seconds },
      begun: isUnfinished(now),
      shown: place === 0 || !collection.startsWith("level-"),
      ...{ difficulty: rating?.difficulty ?? null, techniques: rating?.techniques ?? [] },
    };
  });

/** @returns {Player} */
export const player = () => ({
  solves: firstSolves(),
  boards: COLLECTIONS.flatMap(waitingIn).sort((a, b) => b.played - a.played),
  learnt: learntLessons(),
});

function trouble() {
  for (const solve of allReviews().slice(0, LATEST_SOLVES)) {
    const { slip, stalls } = paceOf(solve);
    if (solve.unique && (slip || stalls.length))
      return { review: solve.review, when: solve.when, erred: Boolean(slip) };
  }
  return null;
}

/** @returns {Omit<Circumstances, "techniques" | "collection">} */
export const circumstances = () => ({
  passed: passedOffers(),
  trouble: trouble(),
  midnight: new Date().setHours(0, 0, 0, 0),
  dailySolved: Boolean(chartSolve(dailyId(today()))),
  streak: streakOn(today()),
  online: navigator.onLine,
});
