// The line of a solve's pace, with its stalls and its wrong wall. It is the scrubber too.

/** @import {Pace} from "../saves/solves/pace.js" */

import { clamp } from "../board/camera.js";
import { h, svg } from "../platform/dom.js";
import { t, tc, withCommas } from "../platform/words.js";
import { timeWords } from "../widgets/time.js";

/** The scrubber's stops. It is also the width of the drawing, whose height is 100. */
const STOPS = 200;
const TABLE_ROWS = 12;
/** In pixels. A press that moves less is a tap. */
const SLACK = 6;

/**
 * @param {Pace} pace
 * @param {object} _
 * @param {boolean} _.timed
 * @param {(seconds: number) => void} _.onSeek
 * @param {(by: number) => void} _.onStep
 * @param {(pin: string) => void} _.onPin
 */
export function createPlot({ points, stalls, slip }, { timed, onSeek, onStep, onPin }) {
  const last = points[points.length - 1];
  const total = last.seconds || 1;
  const x = (/** @type {number} */ at) => (STOPS * (points[at] ?? last).seconds) / total;
  const most = Math.max(1, ...points.map(({ right }) => right));
  const rises = points.map(({ right }, at) => `H${x(at)}V${92 - (70 * right) / most}`);
  const wrongs = points.map(({ wrong }, at) => (wrong ? `M${x(at)} 97H${x(at + 1)}` : ""));
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${STOPS} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "grown", d: `M0 92${rises.join("")}V100H0z` }),
    ...stalls.map(({ from, to }) =>
      svg("path", { class: "stall", d: `M${x(from)} 0H${x(to)}V100H${x(from)}z` }),
    ),
    svg("path", { class: "line", d: `M0 92${rises.join("")}` }),
    svg("path", { class: "wrong", d: wrongs.join("") }),
  );

  /** @type {(look: string, text: string, at: number) => HTMLElement} */
  function pin(look, text, at) {
    const element = h("b", { class: `pin ${look}`, "aria-hidden": "true" }, text);
    element.style.setProperty("--at", `${at / STOPS}`);
    return element;
  }

  const pins = stalls.map(({ from, to }, n) => pin("stall", `${n + 1}`, (x(from) + x(to)) / 2));
  if (slip) pins.push(pin("slip", "!", x(slip.at)));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: STOPS,
    "aria-label": t("Place in the solve"),
  });
  slider.addEventListener("input", () => onSeek((total * slider.valueAsNumber) / STOPS));
  slider.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    onStep(by);
  });
  const plot = h("div", { class: "plot" }, drawing, ...pins, slider);
  followPointer(plot, (share) => onSeek(total * share), onPin);
  const [time, move] = [h("span"), h("span")];
  const element = h(
    "div",
    { class: "pace" },
    plot,
    h("p", { class: "place", "aria-hidden": "true" }, time, move),
    h("div", { class: "unseen" }, table(points, timed)),
  );

  /** @param {number} seconds @param {number} at */
  function show(seconds, at) {
    slider.valueAsNumber = (STOPS * seconds) / total;
    const values = { time: timeWords(seconds), total: timeWords(total) };
    time.textContent = timed ? t("{time} of {total}", values) : "";
    move.textContent = t("Move {number} of {total}", { number: at, total: points.length - 1 });
    slider.ariaValueText = withCommas(time.textContent, move.textContent);
  }
  return { element, show };
}

/**
 * The slider itself takes no pointer: some phones move one only by its thumb, and it would hide the
 * pins from a tap.
 * @param {HTMLElement} plot
 * @param {(share: number) => void} onShare
 * @param {(pin: string) => void} onPin
 */
function followPointer(plot, onShare, onPin) {
  /** @type {{x: number, pin?: string | null} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  function follow({ clientX, isPrimary }) {
    if (!press || !isPrimary || (press.pin && Math.abs(clientX - press.x) < SLACK)) return;
    press.pin = null;
    const { left, width } = plot.getBoundingClientRect();
    onShare(clamp((clientX - left) / width, 0, 1));
  }
  plot.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    const pin = /** @type {Element} */ (event.target).closest(".pin")?.textContent;
    press = { x: event.clientX, pin };
    // Or the press would select text, and take the focus from what the pin opens.
    event.preventDefault();
    plot.setPointerCapture(event.pointerId);
    follow(event);
  });
  plot.addEventListener("pointermove", follow);
  plot.addEventListener("pointerup", () => press?.pin && onPin(press.pin));
  plot.addEventListener("lostpointercapture", () => {
    press = null;
  });
}

/** The line, for a screen reader. @param {Pace["points"]} points @param {boolean} timed */
function table(points, timed) {
  const every = Math.ceil(points.length / TABLE_ROWS);
  /** @type {(tag: "th" | "td", cells: (string | false)[]) => HTMLElement} */
  const row = (tag, cells) => h("tr", {}, ...cells.map((text) => text && h(tag, {}, text)));
  const rows = points.flatMap(({ seconds, right, wrong }, at) =>
    at % every && at < points.length - 1
      ? []
      : row("td", [`${at}`, timed && timeWords(seconds), `${right}`, `${wrong}`]),
  );
  return h(
    "table",
    {},
    h("caption", {}, t("The pace of the solve")),
    row("th", [tc("in a solve", "Move"), timed && t("Time"), t("Right links"), t("Wrong links")]),
    ...rows,
  );
}
