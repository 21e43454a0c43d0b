// What the host's page and the players' pages both show.

/** @import {Contest} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { state } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { timeWords } from "../../widgets/time.js";

/** @param {Contest} contest @param {AbortSignal} signal */
export function countdown(contest, signal) {
  const tick = state({});
  const ticking = setInterval(() => tick.set({}), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  const left = () => tick.get() && contest.secondsLeft;
  const look = {
    class: () => (left() <= 60 ? "countdown short" : "countdown"),
    hidden: () => contest.phase !== "running",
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
function factWords({ state: { count, length, players, phase } }) {
  const minutes = Math.round(length / 60_000);
  return [
    tn("{count} board", "{count} boards", count),
    phase !== "over" && tn("{count} minute", "{count} minutes", minutes),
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
