// The clock, and Pause: the clock stands and the board is hidden, from a screen reader too.

/** @import {Game, Play} from "./types.js" */
import { keyOf } from "../board/keys.js";
import { dress, h, topDialog } from "../platform/dom.js";
import { catchUp } from "../platform/state.js";
import { t } from "../platform/words.js";
import { settings } from "../saves/settings.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { timeWords } from "../widgets/time.js";
import { onShortcut } from "./shortcuts.js";

/** @param {Game} game @param {() => void} placeFocus */
const toggler = (game, placeFocus) => async () => {
  await game.togglePause();
  catchUp();
  placeFocus();
};

/** @param {Game} game @param {() => void} placeFocus */
export function pauseCover(game, placeFocus) {
  const run = toggler(game, placeFocus);
  const resume = button({ label: t("Resume"), icon: ICONS.play, run }, "primary");
  const element = h(
    "section",
    { class: "cover", "aria-label": t("Paused") },
    h("h2", {}, t("Paused")),
    h("p", { class: "soft" }, t("The clock stands still.")),
    resume,
  );
  return { element, focus: () => resume.focus() };
}

/** @param {Play} play */
export function clock({ game, shown, signal }) {
  const toggle = dress(
    button({ label: t("Pause"), icon: ICONS.pause, run: toggler(game, shown) }, "bare quiet"),
    { "aria-pressed": () => `${game.isPaused()}`, hidden: game.isWon },
  );

  /** @param {Event} event @param {boolean} toggles @param {boolean} cancels */
  function hear(event, toggles, cancels) {
    if (topDialog() || game.isWon() || !(toggles || (cancels && game.isPaused()))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    toggle.click();
  }

  /** @param {Event} event */
  function onPad(event) {
    const { button } = /** @type {CustomEvent<{button: string}>} */ (event).detail;
    hear(event, button === "back", button === "b");
  }

  const first = { capture: true, signal };
  onShortcut((event) => hear(event, keyOf(event) === "p", event.key === "Escape"), first);
  addEventListener("pad", onPad, first);
  const face = { class: "clock", role: "timer", "aria-label": t("Time") };
  return h(
    "span",
    { class: "time" },
    toggle,
    h("span", { ...face, hidden: () => !settings().clock }, () => timeWords(game.seconds())),
  );
}
