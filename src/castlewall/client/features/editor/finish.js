// Finish it: the engine adds and trims clues until the draft has one answer.

/** @import {Cell, Clue} from "../../board/types.js" */
/** @import {Draft} from "../../saves/drafts.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Say} from "./screen.js" */
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { alike } from "../../platform/state.js";
import { sentences, t, tc, tn } from "../../platform/words.js";
import { choice } from "../../shell/controls.js";
import { dropDown, labelled } from "../../shell/fields.js";
import { waitFor } from "../../shell/waiting.js";
import { THEMES } from "../../widgets/kinds.js";
import { DIFFICULTIES } from "../../widgets/recipe.js";
import { tellOfLoss } from "./current-draft.js";
import { openForm, symmetriesOf } from "./dialogs.js";
import { among, ownClues, withPuzzle } from "./edits.js";

const SECONDS = 20;
const FIGURES = Object.fromEntries(DIFFICULTIES.map((figure) => [figure, figure]));

/**
 * What can be kept, with the usual choice first. Clues of an earlier Finish would hold the board
 * at that difficulty, so they stay only if asked for.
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
 * @type {WeakMap<CurrentDraft, Record<"difficulty" | "symmetry" | "theme" | "placing", string>>}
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
  const difficulty = dropDown({ ...FIGURES, "": t("Hardest") }, last?.difficulty ?? "");
  const wanted = last?.placing === placing ? last.symmetry : placing;
  const symmetry = optionOf(labelsOf(symmetriesOf(puzzle)), wanted);
  const theme = optionOf(THEMES, last?.theme);
  const fields = [
    h("p", { class: "soft" }, sentences(loop, how)),
    labelled(t("Difficulty"), difficulty),
    puzzle.clues.length > 0 && keep,
    labelled(t("Symmetry"), symmetry),
    labelled(t("Theme"), theme),
  ];
  openForm(t("Finish it for me"), fields, t("Finish"), async () => {
    const asked = { difficulty: difficulty.value, symmetry: symmetry.value, theme: theme.value };
    lastAsked.set(current, { ...asked, placing });
    const kind = {
      difficulty: Number(asked.difficulty) || null,
      symmetry: asked.symmetry || null,
      theme: asked.theme || null,
    };
    const { board, obstacle } = await waitFor(t("Finishing your puzzle"), pageSignal, (signal) =>
      ask("finish", { puzzle, walls, ...order, ...kind, seconds: SECONDS }, { signal }),
    );
    if (board) return take(current, board, kind.difficulty, say);
    say(sentences(t("It cannot be finished as asked."), obstacle.text), {
      contradiction: obstacle,
    });
  });
}

/** All that a clue says, in one order. @param {Clue} clue */
const told = ({ cell, colour, arrow }) => [cell, colour, arrow?.direction, arrow?.number];

/**
 * @param {CurrentDraft} current
 * @param {{puzzle: {clues: Clue[]}}} board
 * @param {number | null} difficulty @param {Say} say
 */
function take(current, { puzzle: { clues } }, difficulty, say) {
  const before = current.draft;
  const own = ownClues(before);
  const stayed = clues.filter((clue) =>
    before.puzzle.clues.some((old) => alike(told(old), told(clue))),
  );
  const still = stayed.map(({ cell }) => cell).filter((cell) => among(own, cell));
  const added = clues.map(({ cell }) => cell).filter((cell) => !among(still, cell));
  current.change(withPuzzle({ ...before, added }, { clues }));
  const done = tn("Finished with {count} clue.", "Finished with {count} clues.", clues.length);
  const lost = own.length - still.length;
  const gone = tn(
    "{count} clue of yours was not locked, and was changed or removed.",
    "{count} clues of yours were not locked, and were changed or removed.",
    lost,
  );
  say(sentences(done, !difficulty && t("That is the hardest that was found.")));
  if (lost) tellOfLoss(current, before, gone);
}
