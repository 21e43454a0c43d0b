/** The player's choices. */

import { Stored } from "./storage.js";

const DEFAULTS = {
  name: "",
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  /** Until the player chooses, each collection has its own. */
  tap: /** @type {"auto" | "cross" | "link"} */ ("auto"),
  clock: true,
  dimFinished: false,
  strandColours: false,
  notation: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** Says no, or throws. @param {any} data */
export const areSettings = (data) =>
  Object.entries(DEFAULTS).every(
    ([name, usual]) => !(name in data) || typeof data[name] === typeof usual,
  ) && ["auto", "cross", "link"].includes(data.tap ?? "auto");

/** @type {Stored<Partial<Settings>>} */
const stored = new Stored("settings", areSettings);
const changes = new EventTarget();
export const rereadSettings = () => changes.dispatchEvent(new Event("change"));
stored.watch(rereadSettings);

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...stored.read() };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  stored.update((chosen) => ({ ...chosen, ...change }));
  rereadSettings();
}

/**
 * Called now, and after each change in any tab.
 * @param {(settings: Settings) => void} apply @param {AbortSignal} [signal]
 */
export function followSettings(apply, signal) {
  apply(settings());
  changes.addEventListener("change", () => apply(settings()), { signal });
}
