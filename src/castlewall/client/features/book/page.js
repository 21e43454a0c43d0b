// Book: a PDF of new boards, or of the player's own.

import { download, fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { request } from "../../platform/server.js";
import { LEVELS } from "../../play/levels.js";
import { puzzleText } from "../../play/opened-boards.js";
import { recipeFields } from "../../play/recipe.js";
import { button, choice } from "../../shell/controls.js";
import {
  fileButton,
  filledIn,
  labelled,
  numberField,
  textArea,
  textOf,
  toggle,
} from "../../shell/fields.js";
import { waitFor } from "../../shell/waiting.js";
/** @import {PageContext} from "../../shell/types.js" */
import { allDrafts } from "../editor/drafts.js";

const MOST_PUZZLES = 200;

/** @typedef {{fields: HTMLElement[], take: () => object}} Part What it asks, and its share of the order. */

/** @param {Record<string, string>} labels by value */
const options = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

// The fields outlive the page, so that a trip to fetch another puzzle loses nothing.
/** @type {Record<string, Part>} */
const sources = { levels: fromLevels(), free: fromFreePlay(), own: fromText() };
const layout = layoutFields();
let chosen = "levels";

/** @param {PageContext} context */
export function page({ signal }) {
  const [asked, outcome] = [h("div", { class: "form" }), h("div", { role: "status" })];

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    fill(asked, ...sources[name].fields);
  }

  async function run() {
    if (!filledIn(form)) return;
    fill(outcome);
    const body = { ...sources[chosen].take(), ...layout.take() };
    const [pdf, notes] = await waitFor("Making your book", signal, async (signal) => {
      const response = await request("app/book", { body, signal });
      return [await response.blob(), JSON.parse(response.headers.get("castlewall-notes") ?? "[]")];
    });
    download("castle-wall.pdf", pdf);
    const lines = ["Your book is saved as castle-wall.pdf.", ...notes];
    fill(outcome, ...lines.map((line) => h("p", {}, line))).scrollIntoView({ block: "nearest" });
  }

  choose(chosen);
  const kinds = options({ levels: "Levels", free: "Free play", own: "My own" });
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    choice("Puzzles", kinds, chosen, choose).element,
    asked,
    h("hr"),
    ...layout.fields,
    h("div", { class: "actions" }, button({ label: "Make the PDF", run }, "primary")),
    outcome,
  );
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Print a book"),
    h(
      "p",
      { class: "soft" },
      `Up to ${MOST_PUZZLES} puzzles, with the rules in front and the answers at the back.`,
    ),
    form,
  );
  return { title: "Book", element };
}

/** @returns {Part} */
function fromLevels() {
  const [first, last] = [1, 3].map((chosen) => {
    const all = LEVELS.map(({ number, name }) =>
      h("option", { value: number, selected: number === chosen }, `${number} ${name}`),
    );
    return h("select", { class: "field" }, ...all);
  });
  const count = numberField(4, 1, MOST_PUZZLES);
  return {
    fields: [
      h("div", { class: "pair" }, labelled("From level", first), labelled("To level", last)),
      labelled("Puzzles of each level", count),
    ],
    take() {
      const [low, high] = [first, last].map(({ selectedIndex }) => selectedIndex).sort();
      const levels = LEVELS.slice(low, high + 1).map(({ number }) => number);
      return { levels, count: count.valueAsNumber };
    },
  };
}

/** @returns {Part} */
function fromFreePlay() {
  const [recipe, count] = [recipeFields(), numberField(12, 1, MOST_PUZZLES)];
  return {
    fields: [...recipe.fields, labelled("Number of puzzles", count)],
    take: () => ({ free_play: recipe.take(), count: count.valueAsNumber }),
  };
}

/** @returns {Part} */
function fromText() {
  const text = textArea("");
  const pick = fileButton({ label: "Choose a file" }, async (file) => {
    text.value = await textOf(file);
  });
  function addDrafts() {
    const lines = allDrafts()
      .reverse()
      .map(({ puzzle }) => puzzleText(puzzle));
    if (!lines.length) throw new Refusal("You have no drafts yet.");
    text.value = [text.value.trim(), ...lines].join("\n").trim();
  }
  return {
    fields: [
      labelled("Links, one a line, or any text that Open reads", text),
      h("div", { class: "actions" }, pick, button({ label: "Add my drafts", run: addDrafts })),
    ],
    take() {
      if (!text.value.trim()) throw new Refusal("Paste your puzzles, or choose a file, first.");
      return { text: text.value };
    },
  };
}

/** @returns {Part} */
function layoutFields() {
  const layout = { paper: "a4", per_page: "4", ink_saving: false, qr: false };
  /** @param {keyof typeof layout} name */
  const set = (name) => (/** @type {unknown} */ value) => Object.assign(layout, { [name]: value });
  const title = h("input", { class: "field", value: "Castle Wall", maxlength: 80, dir: "auto" });
  return {
    fields: [
      labelled("Title", title),
      choice("Paper", options({ a4: "A4", letter: "Letter" }), layout.paper, set("paper")).element,
      choice(
        "To a page",
        options({ 1: "1", 2: "2", 4: "4", 6: "6" }),
        layout.per_page,
        set("per_page"),
      ).element,
      toggle(
        "Save ink",
        "Lighter clues, still distinct in black and white.",
        false,
        set("ink_saving"),
      ),
      toggle("QR codes", `Each opens its board on ${location.host}.`, false, set("qr")),
    ],
    take: () => ({ ...layout, title: title.value, per_page: Number(layout.per_page) }),
  };
}
