// The techniques at which the player stalls most.

/** @import {RecentSolve} from "../../play/solves/recent.js" */
/** @import {Summary} from "../../play/solves/summaries.js" */

import { fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { t, tn } from "../../platform/words.js";
import { paceOf } from "../../play/solves/pace.js";
import { study } from "../../play/solves/study.js";
import { allSummaries } from "../../play/solves/summaries.js";
import { lessonOf, NAMES } from "../../play/techniques.js";
import { button } from "../../shell/controls.js";

const MOST_NAMED = 3;
/** What the player has since learnt should drop out. */
const LATEST_STALLS = 60;

/**
 * It fills in as the coach looks at the recent solves that were never reviewed.
 * @type {(solves: Summary[], recent: (RecentSolve & {id: string})[], signal: AbortSignal) =>
 *   HTMLElement}
 */
export function stallsSection(solves, recent, signal) {
  const [list, status] = [h("ol", { class: "stalls" }), h("p", { class: "soft", role: "status" })];
  const unstudied = new Set(solves.filter(({ stalls }) => !stalls).map(({ id }) => id));

  async function studyAll() {
    let learnt = false;
    for (const solve of recent.filter(({ id }) => unstudied.has(id))) {
      const { stalls } = paceOf(solve);
      if (!stalls.length) continue;
      status.textContent = t("The coach is looking at your recent solves…");
      await study(solve.id, solve, stalls, signal);
      learnt = true;
    }
    if (learnt) fill(list, ...rows(allSummaries()));
    status.textContent = list.firstChild ? "" : t("No long stalls so far.");
  }

  fill(list, ...rows(solves));
  studyAll().catch((error) => {
    if (!(error instanceof Refusal) && error.name !== "AbortError") throw error;
    status.textContent = t("The coach has not yet looked at all your recent solves.");
  });
  return h("section", {}, h("h2", {}, t("Where you stall most")), list, status);
}

/** @param {Summary[]} solves */
function rows(solves) {
  const rules = solves.flatMap(({ stalls }) => stalls ?? []).slice(-LATEST_STALLS);
  const counts = Object.keys(NAMES).map((rule) => ({
    rule,
    count: rules.filter((each) => each === rule).length,
  }));
  const most = counts.filter(({ count }) => count).sort((a, b) => b.count - a.count);
  return most.slice(0, MOST_NAMED).map(({ rule, count }) => {
    const [lesson, technique] = [lessonOf(rule), NAMES[rule]];
    const drill = lesson && button({ label: t("Drill"), href: `${lesson}/drill` });
    if (drill) drill.ariaLabel = t("Drill: {technique}", { technique });
    const times = h("small", {}, tn("{count} stall", "{count} stalls", count));
    return h("li", { class: "card" }, h("div", {}, h("h3", {}, technique), times), drill);
  });
}
