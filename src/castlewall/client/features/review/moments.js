// The moments of a solve that are worth a second look, and what is said of each.

/** @import {Highlight} from "../../board/types.js" */
/** @import {Nudge} from "../../play/coach/types.js" */
/** @import {Pace, Slip, Wait} from "../../play/solves/pace.js" */
/** @import {RecentSolve} from "../../play/solves/recent.js" */

import { place } from "../../board/words.js";
import { sentences, t, tn } from "../../platform/words.js";
import { timeWords } from "../../play/clock.js";
import { placesOf } from "../../play/coach/slides.js";
import { percentWords } from "../../play/solves/names.js";
import { NAMES } from "../../play/techniques.js";

/**
 * @typedef {object} Moment
 * @property {number} at The position to show.
 * @property {string} pin As on the line of the pace.
 * @property {string} title
 * @property {string} [finding] A word or two, for the list.
 * @property {string} text
 * @property {Highlight} highlight
 * @property {Nudge} [advice]
 */

/** The coach's advice on each stall, or why there is none. @typedef {Nudge[] | string} Study */

/** In their order. @type {(solve: RecentSolve, pace: Pace, study: Study) => Moment[]} */
export function momentsOf(solve, pace, study) {
  const stalls = pace.stalls.map((stall, n) => stallMoment(stall, n, study));
  const slips = pace.slip ? [slipMoment(pace.slip, pace, solve.moves.tenths !== null)] : [];
  return [...slips, ...stalls].sort((a, b) => a.at - b.at);
}

/** @type {(stall: Wait, n: number, study: Study) => Moment} */
function stallMoment({ at, seconds }, n, study) {
  const moment = {
    at,
    pin: `${n + 1}`,
    title: t("Stall of {time}", { time: timeWords(seconds) }),
  };
  if (typeof study === "string") return { ...moment, text: study, highlight: {} };
  const advice = study[n];
  const { kind, rule, what, where, area, target } = advice;
  if (kind === "mistake") {
    const text = sentences(t("A wrong mark was on the board here."), what);
    return {
      ...moment,
      advice,
      text,
      finding: t("A wrong mark"),
      highlight: { contradiction: placesOf(target) },
    };
  }
  if (kind !== "step") return { ...moment, text: where, highlight: {} };
  const text = t("The next step was among the lit cells: {technique}", { technique: what });
  return { ...moment, advice, text, finding: NAMES[rule ?? ""], highlight: { cells: area } };
}

/** @type {(slip: Slip, pace: Pace, timed: boolean) => Moment} */
function slipMoment({ at, until, link }, { points }, timed) {
  const [from, to] = link.map(place);
  const time = timeWords(points[until].seconds - points[at].seconds);
  const after = timed
    ? tn(
        "Your wall was right again {count} move and {time} later.",
        "Your wall was right again {count} moves and {time} later.",
        until - at,
        { time },
      )
    : tn(
        "Your wall was right again {count} move later.",
        "Your wall was right again {count} moves later.",
        until - at,
      );
  return {
    at,
    pin: "!",
    title: t("First wrong link"),
    finding: timed ? t("at {time}", { time: timeWords(points[at].seconds) }) : "",
    text: sentences(t("The link from {from} to {to} is not wall.", { from, to }), after),
    highlight: { contradiction: { links: [link] } },
  };
}

/** How it went, in a sentence or two. @type {(solve: RecentSolve, pace: Pace) => string} */
export function verdictOf({ moves, unique }, { points, stalls, slip }) {
  if (!moves.tenths)
    return t("This solve was saved without the times of its moves, so it replays evenly.");
  const stalled = stalls.reduce((sum, { seconds }) => sum + seconds, 0);
  const values = {
    time: timeWords(stalled),
    share: percentWords(stalled / points[points.length - 1].seconds),
  };
  const pace = stalls.length
    ? tn(
        "{count} stall took {time}, which is {share} of your time.",
        "{count} stalls took {time}, which is {share} of your time.",
        stalls.length,
        values,
      )
    : t("You never stalled.");
  return unique && !slip ? sentences(pace, t("Every link was right first time.")) : pace;
}

/**
 * The wall that was long in coming: most of all, that which ended a stall.
 * @type {(pace: Pace) => Highlight}
 */
export function slowWall({ waits, stalls }) {
  const each = waits.reduce((sum, { seconds }) => sum + seconds, 0) / waits.length;
  const slow = waits.filter((wait) => wait.seconds > Math.max(each, 3) && !stalls.includes(wait));
  return {
    links: [...slow, ...stalls].flatMap(({ links }) => links),
    labels: stalls.map(({ links }, n) => ({ links: links.slice(0, 1), text: `${n + 1}` })),
  };
}
