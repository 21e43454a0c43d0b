// The standings: one column on a phone, and on a projector as many as it takes to show everyone.

/** @import {Contest, Row} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { follow, state } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { timeWords } from "../../widgets/time.js";

/** Of a row, in ems: its height; and beside the name, its width in full, with no time, and bare. */
const [TALL, FULL, BRIEF, ALONE] = [1.6, 10.6, 6.4, 1.8];
/** The ems that a name is given, however large the crowd. */
const SHORTEST_NAME = 5.6;
/** In pixels. Below the first of these the times give way, and below the last the list scrolls. */
const [CROWDED, SMALLEST, LARGEST] = [15, 11, 40];

/** @param {Contest} contest */
const hasPlaces = ({ phase, isPractice }) => phase !== "waiting" && !isPractice;

/** @param {Contest} contest */
export const listName = (contest) => (hasPlaces(contest) ? t("Standings") : t("Players"));

/** @param {Contest} contest @param {() => string} [look] */
export function standings(contest, look = () => "") {
  const classes = () => `standings ${hasPlaces(contest) ? look() : "names"}`;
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
  if (state.phase === "waiting" || state.practice) return h("li", attributes, called);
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
    const { players } = contest.state;
    const room = [players.length || 1, frame.clientWidth, frame.clientHeight];
    const name = Math.max(SHORTEST_NAME, ...players.map(([, name]) => emsOf(name, frame)));
    const full = bestFit(room, hasPlaces(contest) ? FULL : ALONE, name);
    const brief = hasPlaces(contest) && full.size < CROWDED;
    const { size, columns } = brief ? bestFit(room, BRIEF, name) : full;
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

const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/** In bold, as a leader's is. @param {string} name @param {Element} frame */
function emsOf(name, frame) {
  ruler.font = `700 100px ${getComputedStyle(frame).fontFamily}`;
  return ruler.measureText(name).width / 100;
}

/**
 * Names are cut only where the smallest letters would leave someone out.
 * @param {number[]} room how many rows, and the width and height for them
 * @param {number} beside @param {number} name in ems
 */
function bestFit([count, width, height], beside, name) {
  const most = Math.max(Math.floor(width / (beside + SHORTEST_NAME) / SMALLEST), 1);
  let best = { size: 0, columns: most };
  for (let columns = 1; columns <= most; columns++) {
    const tall = height / Math.ceil(count / columns) / TALL;
    const wide = Math.max(width / columns / (beside + name), SMALLEST);
    const size = Math.floor(Math.min(wide, tall, LARGEST));
    if (size >= SMALLEST && size > best.size) best = { size, columns };
  }
  return { ...best, size: Math.max(best.size, SMALLEST) };
}
