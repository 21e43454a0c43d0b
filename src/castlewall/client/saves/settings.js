/** The player's choices. */

import { isFlag, isText, oneOf, someFields } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";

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
  followsForced: false,
  leftHanded: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {import("../platform/storage.js").Stored<Partial<Settings>>} */
const stored = saved({
  name: "settings",
  won: true,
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
    followsForced: isFlag,
    leftHanded: isFlag,
  }),
});

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...stored.read() };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  stored.update((chosen) => ({ ...chosen, ...change }));
}
