import { follow } from "../platform/state.js";
import { settings } from "../saves/settings.js";

/** Tells the stylesheets, and the browser's own bars, how the player wants the game to look. */
export function followLooks() {
  follow(() => {
    const { theme, look, line, leftHanded } = settings();
    const hand = leftHanded ? "left" : "right";
    Object.assign(document.documentElement.dataset, { theme, look, line, hand });
    tintBrowser();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
}

function tintBrowser() {
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
