// Reads what the path is worked out from.

/** @import {Circumstances, Player, Waiting} from "./types.js" */
import { chartSolve } from "../attempts.js";
import { dailyId, streakOn, today } from "../days.js";
import { gamesIn, neverWon } from "../games.js";
import { learntLessons } from "../learnt.js";
import { isUnfinished } from "../save.js";
import { paceOf } from "../solves/pace.js";
import { allReviews } from "../solves/reviews.js";
import { firstSolves } from "../solves/solves.js";
import { passedOffers } from "./passed.js";

const OFF_THE_PATH = ["practice", "contest"];
const LATEST_SOLVES = 5;

/** @returns {Waiting[]} */
const waiting = () =>
  neverWon().flatMap(({ id, save }) => {
    const [collection, board] = id.split("/");
    if (OFF_THE_PATH.includes(collection)) return [];
    const { played, seconds, rating } = save;
    return {
      ...{ id, played, seconds },
      begun: isUnfinished(save),
      shown: !collection.startsWith("level-") || gamesIn(collection)[0].id === board,
      ...{ difficulty: rating?.difficulty ?? null, techniques: rating?.techniques ?? [] },
    };
  });

/** @returns {Player} */
export const player = () => ({
  solves: firstSolves(),
  boards: waiting().sort((a, b) => b.played - a.played),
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
