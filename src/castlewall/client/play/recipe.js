// The size, tier and kind of a board to be made, as free play and the book both ask for them.

/** @import {Stored} from "../platform/storage.js" */
import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { saved } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { choice } from "../shell/controls.js";
import { dropDown, labelled, numberField, toggle } from "../shell/fields.js";
import { attempt } from "../shell/notices.js";
import { SYMMETRIES, THEMES } from "./kinds.js";
import { isRecipe } from "./save.js";

/** @typedef {"direct" | "bottleneck" | "what-if" | "expert"} Tier */
/**
 * @typedef {{width: number, height: number, tier: Tier, grey: boolean, symmetric: boolean,
 *   symmetry?: string | null, theme?: string | null, technique?: string | null}} Recipe
 */

/** @type {{value: Tier, label: string}[]} */
export const TIERS = [
  { value: "direct", label: t("Direct") },
  { value: "bottleneck", label: t("Bottleneck") },
  { value: "what-if", label: t("What-if") },
  { value: "expert", label: t("Expert") },
];
const MEANINGS = {
  direct: t("The gentlest: every step follows from one clue or one loose end."),
  bottleneck: t("It takes a wider look, such as where the inside has one way through."),
  "what-if": t("It takes the patterns of the lessons, or trying a link until a rule breaks."),
  expert: t("Plain what-ifs are not enough: it takes harder patterns, or longer chains."),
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
  const tiers = choice(t("Tier"), TIERS, recipe.tier, setTier);
  /** @param {Tier} tier */
  function setTier(tier) {
    recipe.tier = tier;
    tiers.show(tier);
    meaning.textContent = MEANINGS[tier];
  }
  return {
    fields: [
      h("div", { class: "pair" }, labelled(t("Width"), width), labelled(t("Height"), height)),
      tiers.element,
      meaning,
      moreOptions(recipe, setTier),
    ],
    take: () =>
      last.update(() => ({ ...recipe, width: width.valueAsNumber, height: height.valueAsNumber })),
  };
}

/** Which symmetry is asked only once there is to be one. @param {Recipe} recipe */
function symmetryFields(recipe) {
  let chosen = recipe.symmetry ?? "half";
  const options = Object.entries(SYMMETRIES).map(([value, label]) => ({ value, label }));
  const { element } = choice(t("Symmetry"), options, chosen, (value) => {
    recipe.symmetry = chosen = value;
  });
  element.hidden = !recipe.symmetric;
  const note = t("The clues form the same pattern when the board is turned or mirrored.");
  const symmetric = toggle(t("Symmetric clues"), note, recipe.symmetric, (on) => {
    Object.assign(recipe, { symmetric: on, symmetry: on ? chosen : null });
    element.hidden = !on;
  });
  return [symmetric, element];
}

/**
 * Folded away, unless one is chosen.
 * @param {Recipe} recipe @param {(tier: Tier) => void} setTier
 */
function moreOptions(recipe, setTier) {
  const grey = toggle(
    t("Grey clues"),
    t("They may be on either side of the wall."),
    recipe.grey,
    (on) => Object.assign(recipe, { grey: on }),
  );
  const theme = dropDown({ "": t("Any"), ...THEMES }, recipe.theme ?? "");
  theme.addEventListener("change", () => Object.assign(recipe, { theme: theme.value || null }));
  const fold = h(
    "details",
    { open: Boolean(recipe.grey || recipe.symmetric || recipe.theme || recipe.technique) },
    h("summary", {}, t("More options")),
    grey,
    ...symmetryFields(recipe),
    labelled(t("Theme"), theme),
  );
  const addTechniques = async () => {
    const { TECHNIQUES } = await load(import("./techniques.js"));
    const offered = TECHNIQUES.filter(({ id }) => id !== "what-if-nested"); // too rare to deal
    const names = Object.fromEntries(offered.map(({ id, name }) => [id, name]));
    const technique = dropDown({ "": t("Any"), ...names }, recipe.technique ?? "");
    technique.addEventListener("change", () => {
      recipe.technique = technique.value || null;
      const needed = TECHNIQUES.find(({ id }) => id === technique.value)?.tier;
      const enough = TIERS.find(({ value }) => value === needed);
      if (enough && TIERS.indexOf(enough) > TIERS.findIndex(({ value }) => value === recipe.tier)) {
        setTier(enough.value);
      }
    });
    const note = h("small", {}, t("The coach’s solve uses it. A rare one can take a minute."));
    fold.append(labelled(t("Featured technique"), technique), note);
  };
  fold.addEventListener("toggle", () => attempt(addTechniques), { once: true });
  return fold;
}
