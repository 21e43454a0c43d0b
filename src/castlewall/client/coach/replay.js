// A solve on a board of its own, to be stepped through or played.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Slide, Step} from "./types.js" */
import { createBoard } from "../board/board.js";
import { timelineWith } from "../board/timeline.js";
import { fill, h } from "../platform/dom.js";
import { state } from "../platform/state.js";
import { t, tc } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS, icon } from "../shell/icons.js";
import { createPager } from "./pager.js";
import { joined, slidesOf } from "./slides.js";
import { hardestIn } from "./techniques.js";
import { createWords } from "./words.js";

const PLAY = { label: tc("a recording", "Play"), icon: ICONS.play };
const PAUSE = { label: t("Pause"), icon: ICONS.pause };
/** Time to look at the board, and then to read at a gentle pace. @param {string} text */
const readingTime = (text) => 1500 + 45 * text.length;

/**
 * Those beyond the direct ones. In a solve with none, those of its hardest technique.
 * @param {Step[]} steps
 */
function keySteps(steps) {
  const hardest = hardestIn(steps);
  return steps.map(({ tier, rule }) => tier !== "direct" || rule === hardest);
}

/**
 * @type {(puzzle: Puzzle, steps: Step[], ending: string, signal: AbortSignal) => {element:
 *   HTMLElement, next: HTMLElement, keySwitch: HTMLElement, start: (step?: number) => void,
 *   pause: () => void}}
 */
export function createReplay(puzzle, steps, ending, signal) {
  const host = h("div", { class: "board-host" });
  const board = createBoard(host, {
    puzzle,
    readOnly: true,
    shortcuts: false,
    label: t("The solve"),
  });
  const last = { step: steps.length, title: t("The end"), text: ending, highlight: {} };
  const [every, isKey] = [[...slidesOf(steps), last], keySteps(steps)];
  const keyOnly = state(false);
  const slides = () => every.filter((slide) => !keyOnly.get() || (isKey[slide.step] ?? true));
  const words = createWords(board);
  const place = h("small");
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("Place in the solve"),
  });
  let [playing, timer] = [false, 0];

  const pager = createPager(slides, show);

  /** Only the wall stays from step to step. @param {Slide} slide @param {number} at */
  function show(slide, at) {
    const { step, text } = slide;
    board.set({ timeline: timelineWith(puzzle, { walls: joined(steps.slice(0, step)).walls }) });
    words.show(slide);
    element.classList.toggle("arguing", slide !== last);
    slider.max = `${slides().length - 1}`;
    slider.valueAsNumber = at;
    place.textContent = t("Step {number} of {total}", {
      number: Math.min(step + 1, steps.length),
      total: steps.length,
    });
    slider.ariaValueText = place.textContent;
    clearTimeout(timer);
    if (at === slides().length - 1) setPlaying(false);
    if (playing) timer = setTimeout(() => pager.show(at + 1), readingTime(text));
  }

  const start = (step = 0) => pager.show(slides().findIndex((slide) => slide.step >= step));
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => {
    const { step } = slides()[pager.at()];
    keyOnly.set(box.checked);
    start(step);
  });

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    const face = on ? PAUSE : PLAY;
    fill(toggle, icon(face.icon), face.label);
    if (on) pager.show(pager.at() === slides().length - 1 ? 0 : pager.at());
  }

  const toggle = button({ ...PLAY, run: () => setPlaying(!playing) });
  slider.addEventListener("input", () => pager.show(slider.valueAsNumber));
  const buttons = h("div", { class: "actions" }, toggle, ...pager.buttons);
  buttons.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) pager.show(pager.at() + by);
  });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    board.destroy();
  });
  const side = h(
    "div",
    { class: "coach" },
    words.element,
    h("div", { class: "seek" }, slider, place),
    buttons,
  );
  const element = h("div", { class: "replay" }, host, side);
  return {
    element,
    next: pager.next,
    keySwitch: h("label", {}, box, t("Key steps only")),
    start,
    pause: () => setPlaying(false),
  };
}
