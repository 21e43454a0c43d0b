// The techniques on which a class stalled, with their lessons.

/** @import {Wait} from "../../../saves/solves/pace.js" */
/** @import {Pupils, Work} from "./pupils.js" */
import { neededFor, study } from "../../../coach/study.js";
import { lessonOf, NAMES } from "../../../coach/techniques.js";
import { h } from "../../../platform/dom.js";
import { Refusal } from "../../../platform/refusal.js";
import { retrying } from "../../../platform/retry.js";
import { anySignal } from "../../../platform/signals.js";
import { follow, state, unfollowed } from "../../../platform/state.js";
import { t, tn } from "../../../platform/words.js";
import { button } from "../../../shell/controls.js";
import { reviewAddress } from "./boards.js";

/** @typedef {{id: number, name: string, work: Work, wait: Wait}} Stall */

/** Of each player, the longest; but fewer in a class whose host would have to wait for them. */
const [MOST_STALLS, MOST_IN_ALL] = [5, 300];
const MOST_NAMED = 5;

/** The technique that each one called for, or "". @type {WeakMap<Wait, string>} */
const needed = new WeakMap();

/** @param {Pupils} pupils @returns {Stall[]} */
const stallsOf = (pupils) =>
  pupils.all.flatMap(({ id, name }) =>
    pupils
      .works(id)
      .get()
      .filter(({ review }) => review.unique)
      .flatMap((work) => work.pace.stalls.map((wait) => ({ id, name, work, wait })))
      .sort((a, b) => b.wait.seconds - a.wait.seconds)
      .slice(0, Math.min(MOST_STALLS, Math.ceil(MOST_IN_ALL / pupils.all.length))),
  );

/** @param {Stall} stall @param {AbortSignal} signal */
async function askCoach({ work, wait }, signal) {
  const [advice] = await retrying(() => study(work.review, [wait], signal), { signal }).catch(
    (error) => (error instanceof Refusal ? [] : Promise.reject(error)),
  );
  needed.set(wait, (advice && neededFor(advice)) || "");
}

/** @param {Pupils} pupils @param {AbortSignal} pageSignal */
export function stalledOn(pupils, pageSignal) {
  /** How many stalls the coach has yet to see. */
  const left = state(0);
  let asking = new AbortController();

  /** @param {Stall[]} unseen @param {AbortSignal} signal */
  async function askAll(unseen, signal) {
    for (const [n, stall] of unseen.entries()) {
      // To paint each one would take longer than to ask.
      if (n % 10 === 0) left.set(unseen.length - n);
      await askCoach(stall, signal);
    }
    left.set(0);
  }
  // The last reports come just after the end.
  follow(() => {
    const unseen = stallsOf(pupils).filter(({ wait }) => !needed.has(wait));
    asking.abort();
    asking = new AbortController();
    const signal = anySignal(pageSignal, asking.signal);
    unfollowed(() => askAll(unseen, signal)).catch((error) => signal.aborted || reportError(error));
  });

  function found() {
    if (left.get()) {
      const words = tn(
        "The coach has {count} stall to look at…",
        "The coach has {count} stalls to look at…",
        left.get(),
      );
      return h("p", {}, words);
    }
    const rows = byTechnique(stallsOf(pupils)).map(([rule, stalls]) => row(pupils, rule, stalls));
    return rows.length ? h("ol", {}, ...rows) : h("p", {}, t("Nobody stalled."));
  }
  const title = t("Where the class stalled");
  return h("section", { class: "stalled", "aria-label": title }, h("h2", {}, title), found);
}

/**
 * With each player's longest stall on it. Those that held up the most are first.
 * @param {Stall[]} stalls
 */
function byTechnique(stalls) {
  /** @type {Map<string, Stall[]>} */
  const found = new Map();
  for (const stall of stalls) {
    const rule = needed.get(stall.wait);
    const others = found.get(rule ?? "") ?? [];
    if (rule && !others.some(({ id }) => id === stall.id)) found.set(rule, [...others, stall]);
  }
  return [...found].sort(([, one], [, other]) => other.length - one.length);
}

/** @param {Pupils} pupils @param {string} rule @param {Stall[]} stalls */
function row({ contest, all }, rule, stalls) {
  const [href, technique] = [lessonOf(rule), NAMES[rule]];
  const lesson = href && button({ label: t("Lesson"), href });
  if (lesson) lesson.ariaLabel = t("Lesson: {technique}", { technique });
  const longest = stalls.toSorted((a, b) => b.wait.seconds - a.wait.seconds).slice(0, MOST_NAMED);
  const names = longest.map(({ id, name, work }) =>
    h("li", {}, h("a", { href: reviewAddress(contest, id, work.board) }, h("bdi", {}, name))),
  );
  const count = t("{count} of {total} stalled", { count: stalls.length, total: all.length });
  const facts = h("div", {}, h("h3", {}, technique), h("small", {}, count));
  return h("li", { class: "card" }, facts, lesson, h("ul", {}, ...names));
}
