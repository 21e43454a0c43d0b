// Letters to pick from, as a gamepad cannot type.

import { h } from "../platform/dom.js";
import { t, tc } from "../platform/words.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.0123456789";

/** The field changes only on Done. @param {HTMLInputElement} field */
export function spellInto(field) {
  const spelt = h("output", { class: "field", dir: "auto" }, field.value);
  /** @param {string} letter A capital only at the start of a word. */
  function add(letter) {
    spelt.value += /\p{L}$/u.test(spelt.value) ? letter.toLowerCase() : letter;
  }
  function takeBack() {
    spelt.value = [...spelt.value].slice(0, -1).join("");
  }
  function done() {
    dialog.close();
    field.value = spelt.value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  const letters = [...LETTERS].map((label) =>
    button({ label, run: () => add(label), quick: true }),
  );
  letters[0].autofocus = true;
  const dialog = openDialog(
    t("Spell it"),
    spelt,
    h("div", { class: "letters" }, ...letters),
    h(
      "div",
      { class: "actions" },
      button({ label: tc("key", "Space"), run: () => add(" ") }),
      button({ label: tc("key", "Delete"), run: takeBack, quick: true }),
      button({ label: t("Done"), run: done }, "primary"),
    ),
  );
}
