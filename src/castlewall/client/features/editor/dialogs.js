// The editor's questions: a draft's size, its title and its symmetry.

/** @import {Child} from "../../platform/dom.js" */
/** @import {Symmetry} from "../../saves/drafts.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
import { h } from "../../platform/dom.js";
import { listed, t, tn } from "../../platform/words.js";
import { button, choice } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { filledIn, labelled, numberField, submitOnEnter } from "../../shell/fields.js";
import { carryOut } from "../../shell/notices.js";
import { SYMMETRIES } from "../../widgets/kinds.js";
import { tellOfLoss } from "./current-draft.js";
import { resized, withPuzzle } from "./edits.js";

/** @type {(title: string, fields: Child[], yes: string, onSubmit: () => unknown) => void} */
export function openForm(title, fields, yes, onSubmit) {
  function run() {
    if (!filledIn(form)) return;
    dialog.close();
    carryOut(onSubmit);
  }
  const submit = button({ label: yes, run }, "primary");
  /** @type {HTMLElement} */
  const form = h("div", { class: "form" }, ...fields, h("div", { class: "actions" }, submit));
  submitOnEnter(form, submit);
  (form.querySelector("input.field") ?? submit).setAttribute("autofocus", "");
  const dialog = openDialog(title, form);
}

/** @param {{width: number, height: number}} size */
export function sizeFields({ width, height }) {
  const [across, down] = [width, height].map((side) => numberField(side, 1, 100));
  return {
    element: h("div", { class: "pair" }, labelled(t("Width"), across), labelled(t("Height"), down)),
    take: () => ({ width: across.valueAsNumber, height: down.valueAsNumber }),
  };
}

/** @param {CurrentDraft} current */
export function askSize(current) {
  const size = sizeFields(current.draft.puzzle);
  let atTopLeft = false;
  const sides = [
    { value: "end", label: t("Right, bottom") },
    { value: "start", label: t("Left, top") },
  ];
  const where = choice(t("Add or cut at"), sides, "end", (side) => {
    atTopLeft = side === "start";
  });
  openForm(t("Resize"), [size.element, where], t("Resize"), () => {
    const { width, height } = size.take();
    const [before, after] = [current.draft, resized(current.draft, width, height, atTopLeft)];
    current.change(after);
    const clues = before.puzzle.clues.length - after.puzzle.clues.length;
    const links = before.walls.length - after.walls.length;
    const lost = [
      clues ? tn("{count} clue", "{count} clues", clues) : [],
      links ? tn("{count} link of your loop", "{count} links of your loop", links) : [],
    ].flat();
    const words = t("That cut off {parts}.", { parts: listed(lost) });
    if (lost.length) tellOfLoss(current, before, words);
  });
}

/** @param {CurrentDraft} current */
export function askNames(current) {
  const { puzzle } = current.draft;
  const [title, author] = [puzzle.title, puzzle.author].map((value) =>
    h("input", { class: "field", value, maxlength: 100, dir: "auto" }),
  );
  const fields = [labelled(t("Title"), title), labelled(t("Author"), author)];
  openForm(t("Title and author"), fields, t("Save"), () => {
    const names = { title: title.value.trim(), author: author.value.trim() };
    current.change(withPuzzle(current.draft, names));
  });
}

/** Those that a board of this size can have. @param {{width: number, height: number}} size */
export const symmetriesOf = ({ width, height }) =>
  Object.entries(SYMMETRIES)
    .filter(([value]) => value !== "quarter" || width === height)
    .map(([value, label]) => ({ value: /** @type {Symmetry} */ (value), label }));

/** @param {CurrentDraft} current */
export function askSymmetry({ draft, symmetry, setSymmetry }) {
  /** @type {{value: Symmetry, label: string}[]} */
  const kinds = [{ value: "off", label: t("Off") }, ...symmetriesOf(draft.puzzle)];
  const kind = choice(t("Symmetry"), kinds, symmetry, setSymmetry);
  const note = h("small", {}, t("Placing or erasing a clue does the same in the matching cells."));
  openForm(t("Symmetric placing"), [kind, note], t("Done"), () => {});
}
