// What the player has been shown, or last asked for.

/** @import {Stored} from "../platform/storage.js" */
import { fields, isFlag, oneOf, optional } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";
import { isRecipe, recipeByDifficulty } from "./save.js";

/**
 * `won`: a board that leaves no solve, such as a contest's. `grey`: one with grey clues.
 * @type {Stored<{seen: boolean, won?: boolean, grey?: boolean}>}
 */
export const introduction = saved({
  name: "intro",
  won: true,
  shape: fields({ seen: isFlag, won: optional(isFlag), grey: optional(isFlag) }),
  join: (ours, theirs) => ({
    ...ours,
    ...Object.fromEntries(Object.entries(theirs).filter(([, isSo]) => isSo)),
  }),
});

/** @type {Stored<true>} */
export const warnedOfSafari = saved({ name: "warned-of-safari", shape: oneOf(true) });

/** @type {Stored<Partial<import("./types.js").Recipe>>} */
export const lastRecipe = saved({
  name: "recipe",
  shape: isRecipe,
  migrations: [recipeByDifficulty],
});
