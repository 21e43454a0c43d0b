// Pause: the clock stands and the board is hidden, from a screen reader too.

/** @import {Play, PlayOptions} from "./types.js" */
import { keyOf } from "../board/keys.js";
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { topDialog } from "../shell/notices.js";

/**
 * Adds the cover to the screen, and gives the button.
 * @param {Play} play @param {PlayOptions} options @param {() => void} onChange
 */
export function addPause(play, options, onChange) {
  const { board, element, game, signal } = play;
  const toggle = button({ label: t("Pause"), icon: ICONS.pause, run }, "bare quiet");
  const resume = button({ label: t("Resume"), icon: ICONS.play, run }, "primary");
  const cover = h(
    "section",
    { class: "cover", "aria-label": t("Paused") },
    h("h2", {}, t("Paused")),
    h("p", { class: "soft" }, t("The clock stands still.")),
    resume,
  );

  async function run() {
    if (!play.paused && options.mayPause && !(await options.mayPause())) return;
    if (signal.aborted) return;
    // In the save, so that it holds in every tab, and in one that a phone has unloaded.
    game.save({ paused: !play.paused });
    follow();
    play.shown();
  }

  function follow() {
    const paused = Boolean(game.now.paused) && !board.review.won;
    if (paused !== play.paused) {
      play.paused = paused;
      onChange();
      options.onPause?.(paused);
      board.set({ shortcuts: !paused });
    }
    element.classList.toggle("paused", play.paused);
    toggle.ariaPressed = `${play.paused}`;
    toggle.hidden = board.review.won;
  }

  /** @param {Event} event @param {boolean} toggles @param {boolean} cancels */
  function hear(event, toggles, cancels) {
    if (topDialog() || toggle.hidden || !(toggles || (cancels && play.paused))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    toggle.click();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, repeat, ctrlKey, metaKey, altKey, key } = event;
    const typing = /** @type {Element} */ (target).matches(".field");
    if (typing || repeat || ctrlKey || metaKey || altKey) return;
    hear(event, keyOf(event) === "p", key === "Escape");
  }

  /** @param {Event} event */
  function onPad(event) {
    const { button } = /** @type {CustomEvent<{button: string}>} */ (event).detail;
    hear(event, button === "back", button === "b");
  }

  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("pad", onPad, { capture: true, signal });
  play.shown = () => (play.paused ? resume : board).focus();
  play.onChange(follow);
  game.watch(follow, signal);
  element.append(cover);
  follow();
  return toggle;
}
