// The player's own statistics, at #/stats.

/** @import {Child} from "../../platform/dom.js" */
/** @import {Review} from "../../saves/solves/reviews.js" */
/** @import {Solve} from "../../saves/solves/solves.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { picture } from "../../board/picture.js";
import { marksOf } from "../../board/spots.js";
import { positionOf } from "../../board/timeline.js";
import { difficultyWords } from "../../coach/difficulty.js";
import { h } from "../../platform/dom.js";
import { distinct, follow, state, unfollowed } from "../../platform/state.js";
import { t, tc, tn } from "../../platform/words.js";
import { exchangeWins } from "../../ranked/records.js";
import { longestStreak, streakOn, today } from "../../saves/days.js";
import { LEVELS } from "../../saves/levels.js";
import { timelineOf } from "../../saves/solves/moves.js";
import { allReviews } from "../../saves/solves/reviews.js";
import { firstSolves, groupOf, ratingOf, wayOf } from "../../saves/solves/solves.js";
import { button } from "../../shell/controls.js";
import { carryOut } from "../../shell/notices.js";
import { calendar } from "../../widgets/calendar.js";
import { dateWords, solveName, WAYS } from "../../widgets/solve-names.js";
import { solvedWords } from "../../widgets/solve-words.js";
import { timeWords } from "../../widgets/time.js";
import { groupCard, unaided } from "./group.js";
import { difficultyCard, ownHistory, techniquesCard } from "./growth.js";
import { figures, onDemand } from "./parts.js";
import { stallsSection } from "./stalls.js";

const [FIRST_REVIEWS, FIRST_GROUPS] = [3, 9];

/** @type {(heading: string, ...content: Child[]) => HTMLElement} */
const section = (heading, ...content) => h("section", {}, h("h2", {}, heading), ...content);

/** @param {PageContext} context */
export function page({ signal }) {
  const all = state(/** @type {Solve[]} */ ([]));
  follow(() => all.set(firstSolves()), signal);
  // What the coach finds of stalls changes no figure, and should close no open table.
  const solves = () =>
    distinct(() => all.get().map(({ seconds }) => seconds)) && unfollowed(all.get);
  const recent = () =>
    distinct(() => allReviews().map(({ seconds }) => seconds)) && unfollowed(allReviews);
  const stalls = stallsSection(all.get, signal);
  const own = section(t("Your difficulty"), () => difficultyCard(distinct(ownHistory)));
  const techniques = section(t("Techniques"), () => techniquesCard(solves()));
  const element = h(
    "div",
    { class: "page stats" },
    h("h1", {}, t("Your statistics")),
    () => (all.get().length ? totals(all.get()) : invitation()),
    () => all.get().length > 0 && own,
    () => reviews(recent()),
    () => all.get().length > 0 && stalls,
    h("div", { class: "side-by-side" }, streaks(), techniques),
    () => times(solves()),
  );
  carryOut(() => exchangeWins(signal));
  return { title: t("Statistics"), element };
}

const invitation = () =>
  h(
    "div",
    { class: "card invitation" },
    h("p", {}, t("Solve a board, and its time and its review will be here.")),
    button({ label: t("Play Courtyard"), href: "#/level/1" }, "primary"),
  );

/** @param {Solve[]} solves */
function totals(solves) {
  const spent = solves.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
  const all = figures([
    [tc("a count", "Solved"), solves.length],
    [t("No help"), unaided(solves)],
    [t("Time spent"), timeWords(spent)],
  ]);
  return h("div", { class: "card totals" }, all);
}

/** @param {Review[]} recent */
function reviews(recent) {
  if (!recent.length) return null;
  /** @param {typeof recent} solves */
  const list = (solves) => h("ul", { class: "board-list" }, ...solves.map(reviewCard));
  const rest = recent.slice(FIRST_REVIEWS);
  const label = tn("{count} more solve", "{count} more solves", rest.length);
  const more = onDemand(label, () => list(rest));
  return section(
    t("Review a solve"),
    list(recent.slice(0, FIRST_REVIEWS)),
    rest.length > 0 && more,
  );
}

/** @param {Review} solve */
function reviewCard({ id, review, repeat, puzzle, moves, seconds, help, when }) {
  const kind = repeat && (id.startsWith("practice/") ? t("Practice") : t("Solved again"));
  const eyebrow = [dateWords(when), kind].filter(Boolean).join(" · ");
  const name = h("h3", {}, h("a", { href: `#/review/${review}` }, solveName(id, puzzle)));
  const facts = h("small", {}, solvedWords(timeWords(seconds), help));
  return h(
    "li",
    { class: "card entry" },
    picture(puzzle, { marks: marksOf(positionOf(timelineOf(moves)).sheet) }),
    h("div", {}, h("p", { class: "eyebrow" }, eyebrow), name, facts),
  );
}

/** @param {Solve[]} solves */
function times(solves) {
  /** @type {Map<string, Solve[]>} */
  const groups = new Map();
  for (const solve of solves) {
    const group = groupOf(solve);
    if (!groups.get(group)?.push(solve)) groups.set(group, [solve]);
  }
  const levels = LEVELS.flatMap(({ name, collection }) => {
    const group = groups.get(collection);
    return group ? groupCard(name, group) : [];
  });
  const others = Object.entries(WAYS).map(([way, heading]) => {
    const found = [...groups.values()].filter(([{ id }]) => wayOf(id) === way);
    found.sort((a, b) => (b.at(-1)?.when ?? 0) - (a.at(-1)?.when ?? 0));
    const rest = found.splice(FIRST_GROUPS);
    const label = tn("{count} more kind of board", "{count} more kinds of board", rest.length);
    return (
      found.length > 0 &&
      section(heading, bySize(found), rest.length > 0 && onDemand(label, () => bySize(rest)))
    );
  });
  const key = t(
    "Each board counts once, and Best is without help. In a plot, a hollow dot had help, and " +
      "the line is the median of the last five.",
  );
  const all = [
    levels.length > 0 && section(t("Levels"), h("ul", { class: "groups" }, ...levels)),
    ...others,
  ].filter((each) => each !== false);
  all[0]?.querySelector("h2")?.after(h("small", {}, key));
  return all;
}

/** @param {Solve[][]} groups */
function bySize(groups) {
  const rank = (/** @type {Solve[]} */ [one]) => 11 * one.width * one.height + (ratingOf(one) ?? 0);
  const sorted = groups.toSorted((a, b) => rank(a) - rank(b));
  return h(
    "ul",
    { class: "groups" },
    ...sorted.map((group) => groupCard(groupName(group[0]), group)),
  );
}

/** @param {Solve} solve any of the group */
function groupName(solve) {
  const { width, height } = solve;
  const difficulty = ratingOf(solve);
  if (!width) return t("Solved in another browser");
  return [`${width}×${height}`, difficulty && difficultyWords({ difficulty })]
    .filter(Boolean)
    .join(" · ");
}

function streaks() {
  const both = () =>
    figures([
      [t("Days in a row"), streakOn(today())],
      [t("Longest streak"), longestStreak()],
    ]);
  return section(t("Daily streaks"), h("div", { class: "card" }, both, calendar(today())));
}
