// The player's own statistics, at #/stats.

/** @import {Child} from "../../platform/dom.js" */
/** @import {RecentSolve} from "../../play/solves/recent.js" */
/** @import {Summary} from "../../play/solves/summaries.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { picture } from "../../board/picture.js";
import { marksOf } from "../../board/spots.js";
import { positionOf } from "../../board/timeline.js";
import { h } from "../../platform/dom.js";
import { listed, t, tc, tn } from "../../platform/words.js";
import { attempted, finishOf } from "../../play/attempt/attempts.js";
import { calendar } from "../../play/calendar.js";
import { timeWords } from "../../play/clock.js";
import { daysBefore, idOf, streakOn, today } from "../../play/days.js";
import { difficultyWords } from "../../play/difficulty.js";
import { solvedWords } from "../../play/help.js";
import { drillsDone } from "../../play/learnt.js";
import { LEVELS } from "../../play/levels.js";
import { timelineOf } from "../../play/solves/moves.js";
import { dateWords, solveName, WAYS } from "../../play/solves/names.js";
import { recentSolves } from "../../play/solves/recent.js";
import { ratingOf, wayOf } from "../../play/solves/summaries.js";
import { TECHNIQUES } from "../../play/techniques.js";
import { button } from "../../shell/controls.js";
import { figures, groupCard, onDemand, unaided } from "./group.js";
import { grouped, knownSolves } from "./solves.js";
import { stallsSection } from "./stalls.js";

const [FIRST_REVIEWS, FIRST_GROUPS] = [3, 9];

/** @type {(heading: string, ...content: Child[]) => HTMLElement} */
const section = (heading, ...content) => h("section", {}, h("h2", {}, heading), ...content);

/** @param {PageContext} context */
export function page({ signal }) {
  const [solves, recent] = [knownSolves(), recentSolves()];
  const element = h(
    "div",
    { class: "page stats" },
    h("h1", {}, t("Your statistics")),
    solves.length ? totals(solves) : invitation(),
    recent.length > 0 && reviews(recent),
    solves.length > 0 && stallsSection(solves, recent, signal),
    h("div", { class: "side-by-side" }, streaks(), lessons()),
    ...(solves.length ? times(solves) : []),
  );
  return { title: t("Statistics"), element };
}

const invitation = () =>
  h(
    "div",
    { class: "card invitation" },
    h(
      "p",
      {},
      t("Solve a board, and its time and its review will be here. They stay in this browser."),
    ),
    button({ label: t("Play Courtyard"), href: "#/level/1" }, "primary"),
  );

/** @param {Summary[]} solves */
function totals(solves) {
  const spent = solves.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
  const all = figures([
    [tc("a count", "Solved"), solves.length],
    [t("No help"), unaided(solves)],
    [t("Time spent"), timeWords(spent)],
  ]);
  return h("div", { class: "card totals" }, all);
}

/** @param {(RecentSolve & {id: string})[]} recent */
function reviews(recent) {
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

/** @param {RecentSolve & {id: string}} solve */
function reviewCard({ id, puzzle, moves, seconds, help, when }) {
  const name = h("h3", {}, h("a", { href: `#/review/${id}` }, solveName(id, puzzle)));
  const facts = h("small", {}, solvedWords(timeWords(seconds), help));
  return h(
    "li",
    { class: "card entry" },
    picture(puzzle, { marks: marksOf(positionOf(timelineOf(moves)).sheet) }),
    h("div", {}, h("p", { class: "eyebrow" }, dateWords(when)), name, facts),
  );
}

/** @param {Summary[]} solves */
function times(solves) {
  const groups = grouped(solves);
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

/** @param {Summary[][]} groups */
function bySize(groups) {
  const rank = (/** @type {Summary[]} */ [one]) =>
    11 * one.width * one.height + (ratingOf(one) ?? 0);
  const sorted = groups.toSorted((a, b) => rank(a) - rank(b));
  return h(
    "ul",
    { class: "groups" },
    ...sorted.map((group) => groupCard(groupName(group[0]), group)),
  );
}

/** @param {Summary} solve any of the group */
function groupName(solve) {
  const { width, height } = solve;
  const difficulty = ratingOf(solve);
  if (!width) return t("Solved in another browser");
  return [`${width}×${height}`, difficulty && difficultyWords({ difficulty })]
    .filter(Boolean)
    .join(" · ");
}

function streaks() {
  const days = attempted(idOf("")).filter((day) => {
    const finish = finishOf(idOf(day));
    return finish && finish.cause !== "late";
  });
  /** The length of the streak that each day ends. @type {Map<string, number>} */
  const runs = new Map();
  for (const day of days.sort()) runs.set(day, (runs.get(daysBefore(day, 1)) ?? 0) + 1);
  const both = figures([
    [t("Days in a row"), streakOn(today())],
    [t("Longest streak"), Math.max(0, ...runs.values())],
  ]);
  return section(t("Daily streaks"), h("div", { class: "card" }, both, calendar(today())));
}

function lessons() {
  const learnt = TECHNIQUES.filter(({ id }) => drillsDone(id) !== undefined);
  const both = figures([
    [t("Learnt"), t("{number} of {total}", { number: learnt.length, total: TECHNIQUES.length })],
    [t("Drills done"), learnt.reduce((sum, { id }) => sum + (drillsDone(id) ?? 0), 0)],
  ]);
  const names = learnt.length > 0 && h("small", {}, listed(learnt.map(({ name }) => name)));
  const next = TECHNIQUES.find((technique) => !learnt.includes(technique));
  const onward = next && button({ label: t("Next: {name}", next), href: `#/lesson/${next.id}` });
  return section(t("Lessons"), h("div", { class: "card" }, both, names, onward));
}
