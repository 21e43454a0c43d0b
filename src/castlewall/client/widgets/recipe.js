// The size, difficulty and kind of a board to be made, as free play, books and packs ask for them.

/** @import {State} from "../platform/state.js" */
/** @import {Recipe} from "../saves/types.js" */
import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { follow, state, unfollowed } from "../platform/state.js";
import { t } from "../platform/words.js";
import { lastRecipe } from "../saves/notes.js";
import { choice } from "../shell/controls.js";
import { dropDown, labelled, numberField, toggle } from "../shell/fields.js";
import { carryOut } from "../shell/notices.js";
import { BY_SIZE, LEAST_WITH, WITHOUT_NUMBERS } from "./difficulties.js";
import { SYMMETRIES, THEMES } from "./kinds.js";

/** @typedef {(changes: Partial<Recipe>) => void} Change */

export const DIFFICULTIES = Array.from({ length: 10 }, (_, n) => `${n + 1}`);
/** @type {Recipe} */
const USUAL = { width: 8, height: 8, difficulty: 3, grey: false };

/**
 * The least and the most difficulty, as generator/difficulties.py has them.
 * @param {Recipe} recipe
 */
function offered({ width, height, theme, technique }) {
  const bySize = BY_SIZE[`${width}x${height}`] ?? [1, DIFFICULTIES.length]; // while it is typed
  const [usualLeast, most] = theme === "no-numbers" ? WITHOUT_NUMBERS : bySize;
  const least = Math.max(usualLeast, LEAST_WITH[technique ?? ""] ?? 0);
  return { least, most: Math.max(least, most) };
}

/** Made whole, and with the nearest difficulty that is offered. @param {Partial<Recipe>} wanted */
export function fitted(wanted) {
  const { width, height, difficulty, grey, symmetry, theme, technique } = { ...USUAL, ...wanted };
  const recipe = { width, height, difficulty, grey, symmetry, theme, technique };
  const { least, most } = offered(recipe);
  return { ...recipe, difficulty: Math.min(Math.max(difficulty, least), most) };
}

/** It starts as it was last used, and keeps what is chosen however often its fields are made. */
export function recipeForm() {
  const wanted = state({ ...USUAL, ...lastRecipe.read() });
  /** @type {Change} */
  const change = (changes) => wanted.set({ ...wanted.get(), ...changes });
  return {
    fields() {
      const start = unfollowed(wanted.get);
      return [sizeFields(start, change), ...difficultyFields(wanted, change), more(start, change)];
    },
    take: () => lastRecipe.update(() => fitted(wanted.get())),
  };
}

/** @param {Recipe} start @param {Change} change */
function sizeFields(start, change) {
  const [width, height] = [start.width, start.height].map((side) => numberField(side, 4, 20));
  const read = () => change({ width: width.valueAsNumber, height: height.valueAsNumber });
  const fields = [labelled(t("Width"), width), labelled(t("Height"), height)];
  return h("div", { class: "pair", oninput: read, oncompositionend: read }, ...fields);
}

/**
 * A size that lacks the wanted one shows the nearest.
 * @param {State<Recipe>} wanted @param {Change} change
 */
function difficultyFields(wanted, change) {
  const scale = choice(
    t("Difficulty"),
    DIFFICULTIES.map((value) => ({ value, label: value })),
    () => `${fitted(wanted.get()).difficulty}`,
    (value) => change({ difficulty: Number(value) }),
  );
  scale.classList.add("scale");
  follow(() => {
    const { least, most } = offered(wanted.get());
    for (const [n, radio] of scale.querySelectorAll("input").entries()) {
      radio.disabled = n + 1 < least || n + 1 > most;
    }
  });
  const range = () =>
    t("A board like this can have difficulty {least} to {most}.", offered(wanted.get()));
  return [scale, h("small", {}, range)];
}

/**
 * Which symmetry is asked only once there is to be one.
 * @param {Recipe} start @param {Change} change
 */
function symmetryFields(start, change) {
  let chosen = start.symmetry ?? "half";
  const options = Object.entries(SYMMETRIES).map(([value, label]) => ({ value, label }));
  const element = choice(t("Symmetry"), options, chosen, (symmetry) => {
    chosen = symmetry;
    change({ symmetry });
  });
  element.hidden = !start.symmetry;
  const note = t("The clues form the same pattern when the board is turned or mirrored.");
  const symmetric = toggle(t("Symmetric clues"), note, !element.hidden, (on) => {
    change({ symmetry: on ? chosen : null });
    element.hidden = !on;
  });
  return [symmetric, element];
}

/** Folded away, unless one is chosen. @param {Recipe} start @param {Change} change */
function more(start, change) {
  const either = t("They may be on either side of the wall.");
  const theme = dropDown({ "": t("Any"), ...THEMES }, start.theme ?? "");
  theme.addEventListener("change", () => change({ theme: theme.value || null }));
  const fold = h(
    "details",
    { open: Boolean(start.grey || start.symmetry || start.theme || start.technique) },
    h("summary", {}, t("More options")),
    toggle(t("Grey clues"), either, start.grey, (grey) => change({ grey })),
    ...symmetryFields(start, change),
    labelled(t("Theme"), theme),
  );
  const addTechniques = async () => {
    const { TECHNIQUES } = await load(import("../coach/techniques.js"));
    const dealt = TECHNIQUES.filter(({ id }) => id in LEAST_WITH);
    const names = Object.fromEntries(dealt.map(({ id, name }) => [id, name]));
    const technique = dropDown({ "": t("Any"), ...names }, start.technique ?? "");
    technique.addEventListener("change", () => change({ technique: technique.value || null }));
    const note = h("small", {}, t("The coach’s solve uses it. A rare one can take a minute."));
    fold.append(labelled(t("Featured technique"), technique), note);
  };
  fold.addEventListener("toggle", () => carryOut(addTechniques), { once: true });
  return fold;
}
