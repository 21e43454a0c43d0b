// A solve on its board, at any moment: stepped, scrubbed or played.

/** @import {Board} from "../board/types.js" */
/** @import {Moves} from "../saves/solves/moves.js" */
/** @import {Pace} from "../saves/solves/pace.js" */

import { clamp } from "../board/camera.js";
import { isLink, linkOf, placeOf, spotOf } from "../board/spots.js";
import { fill, h, topDialog } from "../platform/dom.js";
import { state } from "../platform/state.js";
import { t, tc } from "../platform/words.js";
import { timelineOf } from "../saves/solves/moves.js";
import { button } from "../shell/controls.js";
import { ICONS, icon } from "../shell/icons.js";
import { createPlot } from "./plot.js";

const PLAY = { label: tc("a recording", "Play"), icon: ICONS.play };
const PAUSE = { label: t("Pause"), icon: ICONS.pause };
const TICK_MS = 50;

/**
 * @param {Board} board @param {Moves} moves @param {Pace} pace
 * @param {{start: number, onMove: () => void, onPin: (pin: string) => void, signal: AbortSignal}} _
 *   `onMove` hears of the player's own moves
 */
export function createPlayback(board, moves, pace, { start, onMove, onPin, signal }) {
  const { points } = pace;
  const end = points.length - 1;
  const total = points[end].seconds;
  // Stalls still feel long, but no solve takes more than half a minute to watch.
  const speed = total / clamp(end * 0.4, 4, 30);
  const at = state(-1);
  let [seconds, ticking] = [total, 0];

  /** @param {number} step @param {number} [time] */
  function show(step, time = points[step].seconds) {
    if (step !== at.get()) {
      board.set({ timeline: timelineOf(moves, step) });
      const last = moves.steps[step - 1];
      const spot = Array.isArray(last) && step < end && spotOf(last[last.length - 1]);
      if (spot) board.reveal(isLink(spot) ? linkOf(spot)[0] : placeOf(spot));
    }
    at.set(step);
    seconds = time;
    plot.show(seconds, step);
  }

  /** @param {number} time */
  const seek = (time) =>
    show(time ? points.findLastIndex((point) => point.seconds <= time) : 0, Math.min(time, total));

  /** @param {boolean} on */
  function setPlaying(on) {
    clearInterval(ticking);
    ticking = on ? setInterval(tick, TICK_MS) : 0;
    const face = on ? PAUSE : PLAY;
    fill(toggle, icon(face.icon), h("span", {}, face.label));
  }

  function tick() {
    seek(seconds + (speed * TICK_MS) / 1000 || Infinity);
    if (at.get() < end) return;
    setPlaying(false);
    onMove();
  }

  /** @param {() => void} move */
  function byHand(move) {
    setPlaying(false);
    move();
    onMove();
  }

  function playOrPause() {
    const playing = ticking > 0;
    byHand(() => !playing && at.get() === end && show(0));
    setPlaying(!playing);
  }

  const step = (/** @type {number} */ by) => byHand(() => show(clamp(at.get() + by, 0, end)));
  const onSeek = (/** @type {number} */ time) => byHand(() => seek(time));
  const plot = createPlot(pace, { timed: moves.tenths !== null, onSeek, onStep: step, onPin });
  const back = button(
    {
      label: t("Back"),
      icon: ICONS.back,
      run: () => step(-1),
      quick: true,
      enabled: () => at.get() > 0,
    },
    "tool",
  );
  const next = button(
    {
      label: t("Forward"),
      icon: ICONS.forward,
      run: () => step(1),
      quick: true,
      enabled: () => at.get() < end,
    },
    "tool",
  );
  const toggle = button({ ...PLAY, run: playOrPause }, "tool");
  /** The board has them first, for its cursor. @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || altKey || ctrlKey || metaKey || defaultPrevented || topDialog()) return;
    event.preventDefault();
    step(by);
  }
  document.addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearInterval(ticking));
  show(start);
  return {
    plot: plot.element,
    buttons: [back, toggle, next],
    isAtEnd: () => at.get() === end,
    /** @param {number} step @param {number} [time] */
    goTo(step = start, time = undefined) {
      setPlaying(false);
      show(step, time);
    },
  };
}
