// The three places that a pack's boards come from: drafts, pasted text and the generator.

import { picture } from "../../board/picture.js";
/** @import {PackBoard} from "../../saves/packs.js" */
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { t, tn } from "../../platform/words.js";
import { allDrafts } from "../../saves/drafts.js";
import { boardId } from "../../saves/games.js";
import { titleOf } from "../../saves/opened-boards.js";
import { MOST_BOARDS, puzzlesText } from "../../saves/packs.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import {
  fileButton,
  filledIn,
  labelled,
  numberField,
  submitOnEnter,
  textArea,
  textOf,
  toggle,
} from "../../shell/fields.js";
import { waitFor } from "../../shell/waiting.js";
import { byEffort } from "../../widgets/easiest-first.js";
import { recipeForm } from "../../widgets/recipe.js";
import { dateWords } from "../../widgets/solve-names.js";

/**
 * The pack that is being made.
 * @typedef {object} Target
 * @property {AbortSignal} signal
 * @property {() => PackBoard[]} boards
 * @property {(boards: PackBoard[], notes?: string[]) => void} add Refuses if there is no room.
 */

/**
 * It stays open, with all that was typed, if the work is refused.
 * @param {string} title @param {HTMLElement[]} fields @param {() => Promise<unknown>} work
 * @param {HTMLElement} [other] a second button
 */
function askThenAdd(title, fields, work, other) {
  async function run() {
    if (!filledIn(form)) return;
    await work();
    dialog.close();
  }
  const add = button({ label: t("Add"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h("div", { class: "form" }, ...fields, h("div", { class: "actions" }, add, other));
  const dialog = openDialog(title, submitOnEnter(form, add));
  form.querySelector(/** @type {"input"} */ ("textarea, input"))?.focus();
}

/** @param {Target} target @param {string} text @param {Map<string, string>} [drafts] by board */
async function addText(target, text, drafts) {
  const { boards, notes } = await waitFor(t("Counting the answers"), target.signal, (signal) =>
    ask("unpack", { text }, { signal }),
  );
  const traced = (/** @type {PackBoard} */ board) => ({
    ...board,
    draft: drafts?.get(boardId(board.puzzle)),
  });
  target.add(boards.map(traced), notes);
}

/** @param {Target} target */
export function addDrafts(target) {
  const drafts = allDrafts().reverse();
  if (!drafts.length) throw new Refusal(t("You have no drafts yet."));
  const chosen = new Set();
  const switches = drafts.map((draft) => {
    const clues = tn("{count} clue", "{count} clues", draft.puzzle.clues.length);
    const facts = `${clues} · ${dateWords(draft.edited)}`;
    const row = toggle(titleOf(draft), facts, false, (on) => chosen[on ? "add" : "delete"](draft));
    row.prepend(h("div", { class: "draft-face" }, picture(draft.puzzle, { judge: false })));
    return row;
  });
  askThenAdd(t("Add drafts"), switches, () => {
    if (!chosen.size) throw new Refusal(t("Choose at least one draft."));
    const ids = new Map([...chosen].map(({ id, puzzle }) => [boardId(puzzle), id]));
    return addText(target, puzzlesText([...chosen].map(({ puzzle }) => puzzle)), ids);
  });
}

/** @param {Target} target */
export function addLinks(target) {
  const field = textArea("pack");
  const file = fileButton({ label: t("Choose a file") }, async (chosen) => {
    field.value = `${field.value.trim()}\n\n${await textOf(chosen)}`.trim();
  });
  const work = async () => {
    if (!field.value.trim()) throw new Refusal(t("Paste your puzzles, or choose a file, first."));
    await addText(target, field.value);
    field.value = "";
  };
  const label = t("Links, one a line, or any text that Open reads");
  askThenAdd(t("Add links"), [labelled(label, field)], work, file);
}

/**
 * The easiest come first. Those that were made before a Cancel or a refusal are kept.
 * @param {Target} target
 */
export function addDealt(target) {
  const room = MOST_BOARDS - target.boards().length;
  if (!room)
    throw new Refusal(t("The pack is full: it holds {most} boards.", { most: MOST_BOARDS }));
  const [recipe, count] = [recipeForm(), numberField(Math.min(6, room), 1, room)];
  const fields = [labelled(t("Number of puzzles"), count), ...recipe.fields()];
  askThenAdd(t("Add new boards"), fields, () =>
    waitFor(t("Making the boards"), target.signal, async (signal) => {
      /** @type {{puzzle: PackBoard["puzzle"], effort: number}[]} */
      const made = [];
      const wishes = recipe.take();
      try {
        while (made.length < count.valueAsNumber) {
          made.push(await ask("deal", wishes, { signal }));
        }
      } finally {
        made.sort(byEffort);
        if (made.length && !target.signal.aborted)
          target.add(made.map(({ puzzle }) => ({ puzzle, verdict: "unique" })));
      }
    }),
  );
}
