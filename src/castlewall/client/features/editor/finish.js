// Finish it: the engine adds and trims clues until the draft has one answer.

/** @import {Cell, Clue} from "../../board/types.js" */
/** @import {Draft} from "../../play/drafts.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Say} from "./screen.js" */
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { sentences, t, tc, tn } from "../../platform/words.js";
import { THEMES } from "../../play/kinds.js";
import { TIERS } from "../../play/recipe.js";
import { choice } from "../../shell/controls.js";
import { dropDown, labelled } from "../../shell/fields.js";
import { tellSideEffect } from "../../shell/notices.js";
import { waitFor } from "../../shell/waiting.js";
import { openForm, symmetriesOf } from "./dialogs.js";
import { among, ownClues, withPuzzle } from "./edits.js";

const SECONDS = 20;
/**
 * A tier is told as what a solver must do, so that the difficulty stays the only measure.
 * @type {Record<string, string>}
 */
const NEEDS = {
  direct: t("Solving it takes only direct steps."),
  bottleneck: t("Solving it takes a bottleneck."),
  "what-if": t("Solving it takes a what-if, or a pattern that saves one."),
  expert: t("Solving it takes an expert step: plain what-ifs are not enough."),
};
const AIMS = { hardest: t("Hardest"), ...labelsOf(TIERS) };

/**
 * What can be kept, with the usual choice first. Clues of an earlier Finish would hold the board
 * at that tier, so they stay only if asked for.
 * @param {Draft} draft
 */
function keepable(draft) {
  const [own, all] = [ownClues(draft), draft.puzzle.clues.map(({ cell }) => cell)];
  const locked = { value: "locked", label: t("Locked clues"), cells: draft.locked };
  const others = [{ value: "all", label: t("Every clue"), cells: all }];
  if (own.length < all.length) others.unshift({ value: "own", label: t("My clues"), cells: own });
  return locked.cells.length ? [locked, ...others] : [...others, locked];
}

/** @param {{value: string, label: string}[]} options */
function labelsOf(options) {
  return Object.fromEntries(options.map(({ value, label }) => [value, label]));
}

/** One of these, or none. @param {Record<string, string>} labels */
const optionOf = (labels, chosen = "") => dropDown({ "": t("Any"), ...labels }, chosen);

/**
 * What was last asked of each open draft, so that another try needs only what is to change.
 * `placing` is the draft's own symmetry at that time, which wins if it has changed since.
 * @type {WeakMap<CurrentDraft, Record<"tier" | "symmetry" | "theme" | "placing", string>>}
 */
const lastAsked = new WeakMap();

/** @param {CurrentDraft} current @param {Say} say @param {AbortSignal} pageSignal */
export function askFinish(current, say, pageSignal) {
  const { puzzle, walls } = current.draft;
  const keeps = keepable(current.draft);
  const order = { locked: keeps[0].cells };
  const loop = walls.length
    ? t("Your loop becomes the answer.")
    : t("You have drawn no loop, so the engine draws one.");
  const how = t("It adds and trims clues until there is one answer. Undo takes it all back.");
  const keep = choice(tc("what finishing keeps", "Keep"), keeps, keeps[0].value, (chosen) => {
    order.locked = keeps.filter(({ value }) => value === chosen)[0].cells;
  });
  const [last, placing] = [lastAsked.get(current), current.symmetry];
  const tier = dropDown(AIMS, last?.tier ?? "hardest");
  const wanted = last?.placing === placing ? last.symmetry : placing;
  const symmetry = optionOf(labelsOf(symmetriesOf(puzzle)), wanted);
  const theme = optionOf(THEMES, last?.theme);
  const fields = [
    h("p", { class: "soft" }, sentences(loop, how)),
    labelled(t("Tier"), tier),
    puzzle.clues.length > 0 && keep.element,
    labelled(t("Symmetry"), symmetry),
    labelled(t("Theme"), theme),
  ];
  openForm(t("Finish it for me"), fields, t("Finish"), async () => {
    const asked = { tier: tier.value, symmetry: symmetry.value, theme: theme.value };
    lastAsked.set(current, { ...asked, placing });
    const kind = { ...asked, symmetry: asked.symmetry || null, theme: asked.theme || null };
    const { board, obstacle } = await waitFor(t("Finishing your puzzle"), pageSignal, (signal) =>
      ask("finish", { puzzle, walls, ...order, ...kind, seconds: SECONDS }, { signal }),
    );
    if (board) return take(current, board, { ...order, ...kind }, say);
    say(sentences(t("It cannot be finished."), obstacle.text), { contradiction: obstacle });
  });
}

/**
 * @param {CurrentDraft} current
 * @param {{puzzle: {clues: Clue[]}, grade: {tier: string}}} board
 * @param {{tier: string, locked: readonly Cell[]}} order @param {Say} say
 */
function take(current, { puzzle: { clues }, grade }, order, say) {
  const before = current.draft;
  const own = ownClues(before);
  const still = own.filter((cell) => among(order.locked, cell));
  const added = clues.map(({ cell }) => cell).filter((cell) => !among(still, cell));
  current.change(withPuzzle({ ...before, added }, { clues }));
  const done = tn("Finished with {count} clue.", "Finished with {count} clues.", clues.length);
  const lost = own.length - still.length;
  const gone = tn(
    "{count} clue of yours was not locked, and was removed.",
    "{count} clues of yours were not locked, and were removed.",
    lost,
  );
  const hardest = order.tier === "hardest" ? [t("That is the hardest tier that was found.")] : [];
  say(sentences(done, NEEDS[grade.tier], ...hardest));
  if (lost) tellSideEffect(gone, () => current.change(before));
}
