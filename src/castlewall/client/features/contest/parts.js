// What the host's page and the players' pages both show.

/** @import {Contest} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { t, tn } from "../../platform/words.js";
import { timeWords } from "../../play/clock.js";

/** @param {Element} element @param {string} words */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** @param {Contest} contest @param {AbortSignal} signal */
export function countdown(contest, signal) {
  const timer = h("span", { class: "countdown", role: "timer", "aria-label": t("Time left") });
  function draw() {
    write(timer, timeWords(contest.secondsLeft));
    timer.hidden = contest.state.phase !== "running";
    timer.classList.toggle("short", contest.secondsLeft <= 60);
  }
  const ticking = setInterval(draw, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  contest.follow(draw, signal);
  return timer;
}

/** Empty while all is well. @param {Contest} contest @param {AbortSignal} signal */
export function trouble(contest, signal) {
  const line = h("p", { class: "contest-trouble", role: "status" });
  const down = t("The server cannot be reached. Trying again…");
  contest.follow(() => write(line, contest.gone || (contest.live ? "" : down)), signal);
  return line;
}

/** As in "5 boards · 20 minutes · 12 players". @param {Contest} contest */
export function factWords({ state: { count, length, players, phase } }) {
  const minutes = Math.round(length / 60_000);
  return [
    tn("{count} board", "{count} boards", count),
    phase !== "over" && tn("{count} minute", "{count} minutes", minutes),
    tn("{count} player", "{count} players", players.length),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Builds a part of the page afresh whenever `key` gives something new, and keeps the focus on the
 * page. Standings change every second, and must not take a field from under someone's fingers.
 * @param {Contest} contest @param {AbortSignal} signal @param {HTMLElement} box
 * @param {() => unknown} key @param {() => void} build
 */
export function rebuildOn(contest, signal, box, key, build) {
  let last = "";
  contest.follow(() => {
    const now = JSON.stringify([key()]);
    if (now === last) return;
    last = now;
    const stops = () => [...box.querySelectorAll(/** @type {"a"} */ ("a, button, input"))];
    const held = stops().indexOf(/** @type {any} */ (document.activeElement));
    build();
    if (held >= 0) (stops()[held] ?? box.closest("main"))?.focus({ preventScroll: true });
  }, signal);
  return box;
}
