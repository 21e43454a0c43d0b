// The size and tier of a board to be made, as free play and the book both ask for them.

/** @import {Stored} from "../platform/storage.js" */
import { h } from "../platform/dom.js";
import { saved } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { choice } from "../shell/controls.js";
import { labelled, numberField, toggle } from "../shell/fields.js";
import { isRecipe } from "./save.js";

/** @typedef {"direct" | "bottleneck" | "what-if"} Tier */
/**
 * @typedef {{width: number, height: number, tier: Tier, grey: boolean, symmetric: boolean}} Recipe
 */

/** @type {{value: Tier, label: string}[]} */
export const TIERS = [
  { value: "direct", label: t("Direct") },
  { value: "bottleneck", label: t("Bottleneck") },
  { value: "what-if", label: t("What-if") },
];
const MEANINGS = {
  direct: t("The gentlest: every step follows from one clue or one loose end."),
  bottleneck: t("You must spot where the inside, or the outside, has one way through."),
  "what-if": t("The hardest: you must suppose something, and see it break."),
};
/** @type {Recipe} */
const USUAL = { width: 8, height: 8, tier: "bottleneck", grey: false, symmetric: false };

/** @type {Stored<Partial<Recipe>>} */
const last = saved({ name: "recipe", shape: isRecipe });

/** They start as they were last used. */
export function recipeFields() {
  const recipe = { ...USUAL, ...last.read() };
  const [width, height] = [recipe.width, recipe.height].map((side) => numberField(side, 4, 20));
  const meaning = h("small", {}, MEANINGS[recipe.tier]);
  const tiers = choice(t("Tier"), TIERS, recipe.tier, (tier) => {
    recipe.tier = tier;
    meaning.textContent = MEANINGS[tier];
  });
  /** @type {(name: "grey" | "symmetric", label: string, note: string) => HTMLElement} */
  const option = (name, label, note) =>
    toggle(label, note, recipe[name], (on) => Object.assign(recipe, { [name]: on }));
  return {
    fields: [
      h("div", { class: "pair" }, labelled(t("Width"), width), labelled(t("Height"), height)),
      tiers.element,
      meaning,
      option("grey", t("Grey clues"), t("They may be on either side of the wall.")),
      option("symmetric", t("Symmetric clues"), t("The layout looks the same upside down.")),
    ],
    take: () =>
      last.update(() => ({ ...recipe, width: width.valueAsNumber, height: height.valueAsNumber })),
  };
}
