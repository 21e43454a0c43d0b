// The player's own difficulty with its history, and the map of techniques.

/** @import {Solve} from "../../saves/solves/solves.js" */
import { difficultyWords } from "../../coach/difficulty.js";
import { TECHNIQUES } from "../../coach/techniques.js";
import { h } from "../../platform/dom.js";
import { language, t } from "../../platform/words.js";
import { drillsDone } from "../../saves/learnt.js";
import { player } from "../../saves/path/facts.js";
import { difficultyHistory } from "../../saves/path/own-difficulty.js";
import { hadNoHelp, techniquesOf } from "../../saves/path/rules.js";
import { datedTable, figures, onDemand, plotOf } from "./parts.js";

const MOST_PLOTTED = 100;
const STAGES = {
  unaided: t("Used unaided"),
  learnt: t("Learnt"),
  met: t("Met, with help"),
  unmet: t("Not met"),
};

/** @typedef {ReturnType<typeof difficultyHistory>} History */

/** @param {History} history */
export function difficultyCard(history) {
  const shown = history.slice(-MOST_PLOTTED);
  const difficulty = Math.floor(history.at(-1)?.difficulty ?? 1);
  const how = t(
    "It rises with unaided solves, and falls with much help or a board given up. It is " +
      "computed from your own boards, and not compared with other people.",
  );
  return h(
    "div",
    { class: "card own" },
    h("h3", {}, difficultyWords({ difficulty })),
    shown.length > 1 && plot(shown),
    h("small", {}, how),
    shown.length > 1 && onDemand(t("Its history, as a table"), () => table(shown)),
  );
}

export const ownHistory = () => difficultyHistory(player());

/** @param {History} history */
function plot(history) {
  const points = history.map(
    ({ difficulty }, n) =>
      `${(100 * n) / (history.length - 1)} ${(100 * (10 - Math.min(difficulty, 10))) / 9}`,
  );
  return plotOf("10", "1", { trend: `M${points.join("L")}`, dots: `M${points.at(-1)}h0` });
}

/** @param {History} history */
const table = (history) =>
  datedTable(t("Your difficulty"), [t("Difficulty")], history, ({ difficulty }) => [
    Math.min(difficulty, 10).toLocaleString(language),
  ]);

/** Every board takes those that cost no effort, listed or not. @param {Solve[]} solves */
function usedIn(solves) {
  const used = new Set(
    TECHNIQUES.flatMap(({ id, effort }) => (solves.length && !effort ? id : [])),
  );
  for (const solve of solves) for (const id of techniquesOf(solve)) used.add(id);
  return used;
}

/** @param {Solve[]} solves */
export function techniquesCard(solves) {
  const [unaided, met] = [usedIn(solves.filter(hadNoHelp)), usedIn(solves)];
  const isLearnt = (/** @type {string} */ id) => drillsDone(id) !== undefined;
  const stageOf = (/** @type {string} */ id) =>
    unaided.has(id) ? "unaided" : isLearnt(id) ? "learnt" : met.has(id) ? "met" : "unmet";
  const stages = Object.entries(STAGES).map(([stage, heading]) => {
    const items = TECHNIQUES.filter(({ id }) => stageOf(id) === stage).map(({ id, name }) =>
      h("li", {}, h("a", { href: `#/lesson/${id}` }, name)),
    );
    const list = h("ul", { "aria-label": heading }, ...items);
    return (
      items.length > 0 &&
      h("div", { class: `stage ${stage}` }, h("h3", { class: "eyebrow" }, heading), list)
    );
  });
  const learnt = TECHNIQUES.filter(({ id }) => isLearnt(id));
  const done = figures([
    [t("Lessons"), t("{number} of {total}", { number: learnt.length, total: TECHNIQUES.length })],
    [t("Drills done"), learnt.reduce((sum, { id }) => sum + (drillsDone(id) ?? 0), 0)],
  ]);
  return h("div", { class: "card" }, done, ...stages);
}
