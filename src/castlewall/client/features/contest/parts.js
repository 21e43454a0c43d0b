// What the host's page and the players' pages both show.

/** @import {Contest} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { follow, state, unfollowed } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { dropVisit, noteVisit } from "../../saves/visits.js";
import { timeWords } from "../../widgets/time.js";

/** How long other pages go on leading back. */
const LESSON_MS = 2 * 3600 * 1000;

/**
 * Whoever calls what it gives is drawn again so often.
 * @param {number} ms @param {AbortSignal} signal
 */
export function every(ms, signal) {
  const tick = state({});
  const ticking = setInterval(() => tick.set({}), ms);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return tick.get;
}

/**
 * A player has no cause to come back to a round that is over, but its host has.
 * @param {Contest} contest @param {string} href @param {AbortSignal} signal
 */
export function leadBack(contest, href, signal) {
  follow(() => {
    const isDone = contest.gone || (contest.phase === "over" && href.startsWith("#/contest/"));
    const visit = { href, until: Date.now() + LESSON_MS };
    unfollowed(() => (isDone ? dropVisit(href) : noteVisit(visit)));
  }, signal);
}

/** @param {Contest} contest @param {AbortSignal} signal */
export function countdown(contest, signal) {
  const tick = every(250, signal);
  const left = () => tick() && contest.secondsLeft;
  const look = {
    class: () => (left() <= 60 ? "countdown short" : "countdown"),
    hidden: () => contest.phase !== "running" || contest.isPractice,
  };
  return h("span", { ...look, role: "timer", "aria-label": t("Time left") }, () =>
    timeWords(left()),
  );
}

/** Empty while all is well. @param {Contest} contest */
export function trouble(contest) {
  const down = t("The server cannot be reached. Trying again…");
  const words = () => contest.gone || (!contest.live && down);
  return h("p", { class: "contest-trouble", role: "status" }, words);
}

/** As in "5 boards · 20 minutes · 12 players". @param {Contest} contest */
function factWords({ state: { count, length, players, phase, practice } }) {
  const minutes = Math.round(length / 60_000);
  return [
    practice && t("Practice"),
    tn("{count} board", "{count} boards", count),
    !practice && phase !== "over" && tn("{count} minute", "{count} minutes", minutes),
    tn("{count} player", "{count} players", players.length),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Contest} contest @param {AbortSignal} signal @param {HTMLElement} [actions] */
export const header = (contest, signal, actions) =>
  h(
    "header",
    {},
    h(
      "div",
      {},
      h("h1", { dir: "auto" }, contest.title),
      h("p", { class: "soft" }, () => factWords(contest)),
    ),
    countdown(contest, signal),
    actions,
  );

/** @param {string} command */
export const toRun = (command) => h("code", { translate: "no" }, command);
