/** The player's choices. */

import { isFlag, isText, oneOf, someFields } from "./shapes.js";
import { saved } from "./storage.js";

const DEFAULTS = {
  name: "",
  /** Until the player chooses, the browser does. platform/words.js reads it. */
  language: "",
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  /** Until the player chooses, each collection has its own. */
  tap: /** @type {"auto" | "cross" | "link"} */ ("auto"),
  look: /** @type {"castle" | "paper"} */ ("castle"),
  line: /** @type {"usual" | "green" | "blue" | "violet" | "orange"} */ ("usual"),
  shadeSides: false,
  clock: true,
  dimFinished: false,
  strandColours: false,
  notation: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {import("./storage.js").Stored<Partial<Settings>>} */
const stored = saved({
  name: "settings",
  shape: someFields({
    name: isText,
    language: isText,
    theme: oneOf("system", "light", "dark"),
    tap: oneOf("auto", "cross", "link"),
    look: oneOf("castle", "paper"),
    line: oneOf("usual", "green", "blue", "violet", "orange"),
    shadeSides: isFlag,
    clock: isFlag,
    dimFinished: isFlag,
    strandColours: isFlag,
    notation: isFlag,
  }),
});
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
