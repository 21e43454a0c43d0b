// The moments of a solve that are worth a second look, and what is said of each.

/** @import {Highlight} from "../board/types.js" */
/** @import {Nudge, Step} from "../coach/types.js" */
/** @import {Pace, Slip, Wait} from "../saves/solves/pace.js" */
/** @import {Review} from "../saves/solves/reviews.js" */

import { place } from "../board/words.js";
import { placesOf } from "../coach/slides.js";
import { neededFor } from "../coach/study.js";
import { hardestIn, NAMES } from "../coach/techniques.js";
import { h } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { percentWords } from "../widgets/solve-names.js";
import { timeWords } from "../widgets/time.js";

/**
 * @typedef {object} Moment
 * @property {number} at The position to show.
 * @property {string} pin As on the line of the pace.
 * @property {string} title
 * @property {string} [finding] A word or two, for the list.
 * @property {string} text
 * @property {Highlight} highlight
 * @property {Step[]} [steps] The coach's reasons.
 * @property {string} [rule] The technique to drill.
 */

/**
 * The coach's advice on each stall and its reasons against the wrong link, or why there are none.
 * @typedef {{stalls: Nudge[], slip?: {text: string, steps: Step[]}} | string} Study
 */

/** In their order. @type {(solve: Review, pace: Pace, study: Study) => Moment[]} */
export function momentsOf(solve, pace, study) {
  const stalls = pace.stalls.map((stall, n) => stallMoment(stall, n, study));
  const slips = pace.slip ? [slipMoment(pace.slip, pace, solve.moves.tenths !== null, study)] : [];
  return [...slips, ...stalls].sort((a, b) => a.at - b.at);
}

/** @type {(stall: Wait, n: number, study: Study) => Moment} */
export function stallMoment({ at, seconds }, n, study) {
  const moment = {
    at,
    pin: `${n + 1}`,
    title: t("Stall of {time}", { time: timeWords(seconds) }),
  };
  if (typeof study === "string") return { ...moment, text: study, highlight: {} };
  const { kind, what, where, area, target, steps } = study.stalls[n];
  const rule = neededFor(study.stalls[n]);
  if (kind === "mistake") {
    const text = sentences(t("A wrong mark was on the board here."), what);
    return {
      ...moment,
      ...{ text, steps, rule },
      finding: t("A wrong mark"),
      highlight: { contradiction: placesOf(target) },
    };
  }
  if (kind !== "step") return { ...moment, text: where, highlight: {} };
  const text = t("The next step was among the lit cells: {technique}", { technique: what });
  return { ...moment, text, steps, rule, finding: NAMES[rule ?? ""], highlight: { cells: area } };
}

/** @type {(slip: Slip, pace: Pace, timed: boolean, study: Study) => Moment} */
function slipMoment({ at, until, link }, { points }, timed, study) {
  const [from, to] = link.map(place);
  const after =
    until < 0 ? t("The wall was never right again.") : mendedWords(points, at, until, timed);
  const { text: why = "", steps = [] } =
    typeof study === "string" ? { text: study } : (study.slip ?? {});
  const rule = hardestIn(steps);
  const reason = rule ? t("This shows it: {technique}.", { technique: NAMES[rule] }) : why;
  return {
    ...{ at, steps, rule },
    pin: "!",
    title: t("First wrong link"),
    finding: timed ? t("at {time}", { time: timeWords(points[at].seconds) }) : "",
    text: sentences(t("The link from {from} to {to} is not wall.", { from, to }), reason, after),
    highlight: { contradiction: { links: [link] } },
  };
}

/** @type {(points: Pace["points"], at: number, until: number, timed: boolean) => string} */
function mendedWords(points, at, until, timed) {
  const time = timeWords(points[until].seconds - points[at].seconds);
  return timed
    ? tn(
        "The wall was right again {count} move and {time} later.",
        "The wall was right again {count} moves and {time} later.",
        until - at,
        { time },
      )
    : tn(
        "The wall was right again {count} move later.",
        "The wall was right again {count} moves later.",
        until - at,
      );
}

/** @type {(moment: Pick<Moment, "pin" | "title" | "finding">, run: () => void) => HTMLElement} */
export function pinnedRow({ pin, title, finding }, run) {
  const element = button({ label: title, run }, "row");
  element.prepend(
    h("b", { class: `pin ${pin === "!" ? "slip" : "stall"}`, "aria-hidden": "true" }, pin),
  );
  element.lastElementChild?.append(" ", h("small", {}, finding));
  return h("li", {}, element);
}

/**
 * How it went, in a sentence or two.
 * @type {(solve: Review, pace: Pace, isOwn: boolean) => string}
 */
export function verdictOf({ moves, unique, answer }, { points, stalls, slip }, isOwn) {
  if (!moves.tenths)
    return t("This solve was saved without the times of its moves, so it replays evenly.");
  const stalled = stalls.reduce((sum, { seconds }) => sum + seconds, 0);
  const values = {
    time: timeWords(stalled),
    share: percentWords(stalled / points[points.length - 1].seconds),
  };
  const own = stalls.length
    ? tn(
        "{count} stall took {time}, which is {share} of your time.",
        "{count} stalls took {time}, which is {share} of your time.",
        stalls.length,
        values,
      )
    : t("You never stalled.");
  const theirs = stalls.length
    ? tn(
        "{count} stall took {time}, which is {share} of the time.",
        "{count} stalls took {time}, which is {share} of the time.",
        stalls.length,
        values,
      )
    : t("There was no stall.");
  const pace = isOwn ? own : theirs;
  return unique && !slip && !answer ? sentences(pace, t("Every link was right first time.")) : pace;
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
    labels: stalls.flatMap(({ links: [link] }, n) =>
      link ? { links: [link], text: `${n + 1}` } : [],
    ),
  };
}
