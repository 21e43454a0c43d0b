// The standings: one column on a phone, and on a projector as many as it takes to show everyone.

/** @import {Contest, Row} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { follow, state } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { timeWords } from "../../widgets/time.js";

/** Of a row, in ems: its height, and its width in full, without the time, and as a name alone. */
const [TALL, WIDE, BRIEF, NAME] = [1.6, 18, 12, 9];
/** In pixels. Below the first of these the times give way, and below the last the list scrolls. */
const [CROWDED, SMALLEST, LARGEST] = [15, 11, 40];

/** @param {Contest} contest */
export const listName = ({ phase }) => (phase === "waiting" ? t("Players") : t("Standings"));

/** @param {Contest} contest @param {() => string} [look] */
export function standings(contest, look = () => "") {
  const classes = () => `standings ${contest.phase === "waiting" ? "names" : look()}`;
  return h("ol", { class: classes, "aria-label": () => listName(contest) }, () =>
    contest.state.players.map((row) => item(contest, row)),
  );
}

/** @type {(contest: Contest, row: Row) => HTMLElement} */
function item({ state, you }, [id, name, place, time, solved]) {
  const looks = [place && place <= 3 && "leading", solved.length === state.count && "done"];
  const attributes = {
    class: looks.filter(Boolean).join(" "),
    "aria-current": id === you?.id && "true",
  };
  const called = h("bdi", { title: name }, name);
  if (state.phase === "waiting") return h("li", attributes, called);
  const count = tn("{count} board", "{count} boards", solved.length);
  return h(
    "li",
    attributes,
    h("b", {}, `${place ?? "–"}`),
    called,
    h("span", { "aria-hidden": "true" }, `${solved.length}/${state.count}`),
    h("span", { class: "unseen" }, count),
    h("time", {}, place ? timeWords(Math.floor(time / 1000)) : ""),
  );
}

/**
 * The standings in a frame that they fill, in the largest letters that leave nobody out.
 * @param {Contest} contest @param {AbortSignal} signal
 */
export function projected(contest, signal) {
  const isBrief = state(false);
  const list = standings(contest, () => (isBrief.get() ? "brief" : ""));
  const frame = h(
    "section",
    { class: "projected", tabindex: 0, "aria-label": () => listName(contest) },
    list,
  );
  function fit() {
    const { players, phase } = contest.state;
    const room = [players.length || 1, frame.clientWidth, frame.clientHeight];
    const full = bestFit(room, phase === "waiting" ? NAME : WIDE);
    const brief = phase !== "waiting" && full.size < CROWDED;
    const { size, columns } = brief ? bestFit(room, BRIEF) : full;
    isBrief.set(brief);
    list.style.setProperty("--size", `${size}px`);
    list.style.setProperty("--columns", `${columns}`);
    list.style.setProperty("--rows", `${Math.ceil(room[0] / columns)}`);
  }
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(frame);
  signal.addEventListener("abort", () => sizes.disconnect());
  follow(fit, signal);
  return frame;
}

/** @param {number[]} room how many rows, and the width and height for them @param {number} wide */
function bestFit([count, width, height], wide) {
  const most = Math.max(Math.floor(width / wide / SMALLEST), 1);
  let best = { size: 0, columns: 1 };
  for (let columns = 1; columns <= most; columns++) {
    const rows = Math.ceil(count / columns);
    const size = Math.floor(Math.min(width / columns / wide, height / rows / TALL, LARGEST));
    if (size > best.size) best = { size, columns };
  }
  return { ...best, size: Math.max(best.size, SMALLEST) };
}
