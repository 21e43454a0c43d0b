// Tells taps, long presses, drags and pinches apart, for mouse, pen and finger alike.

/** @import {Point} from "./camera.js" */
/** @import {Controls, Drag} from "./controls.js" */
/** @import {OnScreen, Viewport} from "./viewport.js" */
import { clamp } from "./camera.js";
import { consume } from "./events.js";
import { mayBePalm, notePen } from "./palm.js";

const LONG_PRESS_MS = 500;
/** How far a tap may slide, in cells. */
const SLOP = 0.3;
/** A drag this near the edge of a clipped board, in cells, pans it by a cell at a time. */
const EDGE = 0.1;
const PAN_MS = 250;

/** @typedef {{move: (event: PointerEvent) => void, end: (event?: PointerEvent) => void}} Gesture */

/**
 * Gives a function that cancels the gesture in hand, and says whether there was one.
 * @param {HTMLElement} stage
 * @param {Controls} controls
 * @param {Viewport} viewport
 */
export function listenToPointers(stage, controls, viewport) {
  /** @type {Map<number, PointerEvent>} */
  const down = new Map();
  /** @type {Gesture | null} */
  let gesture = null;
  let liftedAt = -Infinity;

  /**
   * Ends it with the event that lifted the pointer, or cancels it.
   * @param {PointerEvent} [event]
   */
  function end(event) {
    const ended = gesture;
    gesture = null;
    ended?.end(event);
    return ended !== null;
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    stage.addEventListener(type, notePen);
  }
  stage.addEventListener("pointerdown", (event) => {
    // A palm that rests beside a pen is not a second finger.
    const [first] = down.values();
    if (first?.pointerType === "pen" && event.pointerType === "touch") return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, event);
    stage.setPointerCapture(event.pointerId);
    end();
    if (down.size === 2) gesture = pinch(down, viewport);
    if (down.size > 1 || viewport.frame().window || mayBePalm(event)) return;
    if (event.ctrlKey) controls.hold(within(viewport, event)).commit();
    else if (event.button === 2)
      gesture = follow(controls.dragCrosses(within(viewport, event)), controls, viewport);
    else if (event.button === 0) gesture = press(event, stage, controls, viewport);
  });
  stage.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    down.set(event.pointerId, event);
    gesture?.move(event);
  });
  stage.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    if (down.delete(event.pointerId)) end(event);
  });
  stage.addEventListener("pointercancel", (event) => down.delete(event.pointerId) && end());
  // Despite touch-action, Chrome makes a flick into an unseen fling, which swallows the next tap.
  const noFling = (/** @type {Event} */ event) =>
    event.cancelable && getComputedStyle(stage).touchAction === "none" && event.preventDefault();
  stage.addEventListener("touchmove", noFling, { passive: false });
  stage.addEventListener("contextmenu", consume);
  stage.addEventListener("click", (event) => {
    if (viewport.frame().window) {
      const { x, y } = viewport.pointAt(event);
      viewport.showOverview(false);
      viewport.look(x, y);
    } else if (!event.detail && Math.abs(event.timeStamp - liftedAt) > LONG_PRESS_MS) {
      // A screen reader may click a cell with no pointer at all.
      const { x, y, width, height } = /** @type {Element} */ (event.target).getBoundingClientRect();
      controls.tap(within(viewport, { clientX: x + width / 2, clientY: y + height / 2 }));
    }
  });
  return () => end();
}

/**
 * A pointer that strays off the frame runs along its edge.
 * @type {(viewport: Viewport, at: OnScreen) => Point}
 */
function within(viewport, at) {
  const { row, column, rows, columns } = viewport.frame();
  const { x, y } = viewport.pointAt(at);
  return {
    x: clamp(x, column + 0.3, column + columns - 0.3),
    y: clamp(y, row + 0.3, row + rows - 0.3),
  };
}

/**
 * @type {(first: PointerEvent, stage: HTMLElement, controls: Controls, viewport: Viewport) =>
 *   Gesture}
 */
function press(first, stage, controls, viewport) {
  const start = within(viewport, first);
  /** @type {Gesture | null} */
  let drag = null;
  // The cross is only shown until the lift, so a finger that rested to think can still draw.
  const timer = setTimeout(() => {
    controls.hold(start);
    stage.classList.add("held");
  }, LONG_PRESS_MS);

  function letGo() {
    clearTimeout(timer);
    stage.classList.remove("held");
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const slid = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (!drag && slid > SLOP * viewport.frame().size) {
      letGo();
      drag = follow(controls.drag(start), controls, viewport);
    }
    drag?.move(event);
  }

  return {
    move,
    end(event) {
      letGo();
      if (event) move(event);
      if (drag) drag.end(event);
      else if (!event) controls.abandon();
      else if (event.timeStamp - first.timeStamp >= LONG_PRESS_MS) controls.hold(start).commit();
      else controls.tap(start);
    },
  };
}

/**
 * Leads a drag after the pointer, and the view after both.
 * @type {(drag: Drag, controls: Controls, viewport: Viewport) => Gesture}
 */
function follow(drag, controls, viewport) {
  /** @type {PointerEvent} */
  let latest;
  let panning = 0;

  /** Which way the pointer has left the frame: -1, 0 or 1, across and down. */
  function beyond() {
    const { row, column, rows, columns } = viewport.frame();
    const { x, y } = viewport.pointAt(latest);
    /** @type {(at: number, length: number) => number} */
    const way = (at, length) => +(at > length - EDGE) - +(at < EDGE);
    return [way(x - column, columns), way(y - row, rows)];
  }

  function pan() {
    const [right, down] = beyond();
    viewport.pan(right, down);
    drag.move(within(viewport, latest));
  }

  return {
    move(event) {
      latest = event;
      const between = event.getCoalescedEvents?.() ?? [];
      for (const each of [...between, event]) drag.move(within(viewport, each));
      if (viewport.frame().clipped && beyond().some(Boolean)) panning ||= setInterval(pan, PAN_MS);
      else {
        clearInterval(panning);
        panning = 0;
      }
    },
    end(event) {
      clearInterval(panning);
      if (event) drag.commit();
      else controls.abandon();
    },
  };
}

/** @type {(down: Map<number, PointerEvent>, viewport: Viewport) => Gesture} */
function pinch(down, viewport) {
  function measure() {
    const [a, b] = down.values();
    return {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
    };
  }
  const start = measure();
  const pull = viewport.grab(start);
  return { move: () => pull(measure(), measure().span / start.span), end() {} };
}
