// The techniques at which the player stalls most.

/** @import {Solve} from "../../saves/solves/solves.js" */

import { study, unstudied } from "../../coach/study.js";
import { lessonOf, NAMES } from "../../coach/techniques.js";
import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { isAbort } from "../../platform/signals.js";
import { state } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { button } from "../../shell/controls.js";

const MOST_NAMED = 3;
/** What the player has since learnt should drop out. */
const LATEST_STALLS = 60;

/**
 * It fills in as the coach looks at the recent solves that were never reviewed.
 * @type {(solves: () => Solve[], signal: AbortSignal) => HTMLElement}
 */
export function stallsSection(solves, signal) {
  const doing = state("");

  async function studyAll() {
    for (const { review, stalls } of unstudied()) {
      doing.set(t("The coach is looking at your recent solves…"));
      await study(review, stalls, signal);
    }
    doing.set("");
  }

  studyAll().catch((error) => {
    if (!(error instanceof Refusal) && !isAbort(error)) throw error;
    doing.set(t("The coach has not yet looked at all your recent solves."));
  });
  const status = () =>
    doing.get() || (!solves().some(({ stalls }) => stalls?.length) && t("No long stalls so far."));
  return h(
    "section",
    {},
    h("h2", {}, t("Where you stall most")),
    h("ol", { class: "stalls" }, () => rows(solves())),
    h("p", { class: "soft", role: "status" }, status),
  );
}

/** @param {Solve[]} solves */
function rows(solves) {
  const stalled = solves.filter(({ stalls }) => stalls?.length).slice(-LATEST_STALLS);
  const rules = stalled.flatMap(({ stalls }) => stalls ?? []).slice(-LATEST_STALLS);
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
