// Book: a PDF of new boards, or of the player's own.

import { fromBase64 } from "../../platform/base64.js";
import { download, fill, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, t, tn } from "../../platform/words.js";
/** @import {PageContext} from "../../shell/types.js" */
import { allDrafts } from "../../saves/drafts.js";
import { LEVELS } from "../../saves/levels.js";
import { puzzleText } from "../../saves/opened-boards.js";
import { findPack, packTitle, puzzlesText } from "../../saves/packs.js";
import { button, choice } from "../../shell/controls.js";
import {
  dropDown,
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
import { recipeForm } from "../../widgets/recipe.js";

const MOST_PUZZLES = 200;
const FILE = "castle-wall.pdf";

/**
 * What a part of the form asks, and its share of the order.
 * @typedef {{fields: HTMLElement[], take: () => object}} Part
 */

/** @param {Record<string, string>} labels by value */
const options = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

// The fields outlive the page, so that a trip to fetch another puzzle loses nothing.
/** @type {Record<string, Part>} */
const sources = { levels: fromLevels(), free: fromFreePlay(), own: fromText() };
const layout = layoutFields();
let chosen = "levels";

/** At #/book/pack/ID it prints that pack. @param {PageContext} context */
export function page({ parts, signal }) {
  const pack = parts[0] === "pack" ? fromPack(parts[1], signal) : null;
  const [asked, outcome] = [h("div", { class: "form" }), h("div", { role: "status" })];

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    fill(asked, ...sources[name].fields);
  }

  async function run() {
    if (!filledIn(form)) return;
    fill(outcome);
    const order = { ...(pack ?? sources[chosen]).take(), ...layout.take() };
    const { pdf, notes } = await waitFor(t("Making your book"), signal, (signal) =>
      ask("book", order, { signal }),
    );
    download(FILE, new Blob([fromBase64(pdf)], { type: "application/pdf" }));
    const lines = [t("Your book is saved as {file}.", { file: FILE }), ...notes];
    fill(outcome, ...lines.map((line) => h("p", {}, line))).scrollIntoView({ block: "nearest" });
  }

  choose(chosen);
  const kinds = options({ levels: t("Levels"), free: t("Free play"), own: t("My own") });
  const make = button({ label: t("Make the PDF"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    ...(pack?.fields ?? [choice(t("Puzzles"), kinds, chosen, choose), asked]),
    h("hr"),
    ...layout.fields,
    h("div", { class: "actions" }, make),
    outcome,
  );
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("Print a book")),
    h(
      "p",
      { class: "soft" },
      sentences(
        t("Up to {most} puzzles, with the rules in front and the answers at the back.", {
          most: MOST_PUZZLES,
        }),
        t("Each shows its difficulty, from 1 to 10, and the techniques behind it."),
      ),
    ),
    submitOnEnter(form, make),
  );
  return { title: t("Book"), element };
}

/** @returns {Part} */
function fromLevels() {
  const names = Object.fromEntries(LEVELS.map(({ number, name }) => [number, `${number} ${name}`]));
  const [first, last] = [dropDown(names, "1"), dropDown(names, "3")];
  const count = numberField(4, 1, MOST_PUZZLES);
  return {
    fields: [
      h("div", { class: "pair" }, labelled(t("From level"), first), labelled(t("To level"), last)),
      labelled(t("Puzzles of each level"), count),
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
  const [recipe, count] = [recipeForm(), numberField(12, 1, MOST_PUZZLES)];
  return {
    get fields() {
      return [...recipe.fields(), labelled(t("Number of puzzles"), count)];
    },
    take: () => ({ free_play: recipe.take(), count: count.valueAsNumber }),
  };
}

/** @returns {Part} */
function fromText() {
  const text = textArea("book");
  const added = h("small", { role: "status" });
  /** Each draft's line as it was last added, by the draft's id. @type {Map<string, string>} */
  const lines = new Map();

  /** @param {string} more */
  function append(more) {
    text.value = `${text.value.trim()}\n\n${more.trim()}`.trim();
    text.scrollTop = text.scrollHeight;
  }

  /** @param {File} file */
  async function addFile(file) {
    append(await textOf(file));
    added.textContent = t("{file} is added at the end.", { file: file.name });
  }

  function addDrafts() {
    const drafts = allDrafts().reverse();
    if (!drafts.length) throw new Refusal(t("You have no drafts yet."));
    for (const { id, puzzle } of drafts) {
      const [line, old] = [puzzleText(puzzle), lines.get(id)];
      if (old && text.value.includes(old)) text.value = text.value.replace(old, () => line);
      else if (!text.value.includes(line)) append(line);
      lines.set(id, line);
    }
    added.textContent = tn("{count} draft is listed.", "{count} drafts are listed.", drafts.length);
  }

  const adders = [
    fileButton({ label: t("Choose a file") }, addFile),
    button({ label: t("Add my drafts"), run: addDrafts }),
  ];
  return {
    fields: [
      labelled(t("Links, one a line, or any text that Open reads"), text),
      h("div", { class: "actions" }, ...adders),
      added,
    ],
    take() {
      if (!text.value.trim()) throw new Refusal(t("Paste your puzzles, or choose a file, first."));
      return { text: text.value };
    },
  };
}

/** @param {string} id @param {AbortSignal} signal @returns {Part} */
function fromPack(id, signal) {
  const pack = findPack(id);
  if (!pack) throw new Refusal(t("This browser does not have that pack."));
  const puzzles = pack.boards.map(({ puzzle }) => ({
    ...puzzle,
    author: puzzle.author || pack.author,
  }));
  layout.lendTitle(pack.title || t("Castle Wall"), signal);
  const words = tn("{title}: {count} board", "{title}: {count} boards", puzzles.length, {
    title: packTitle(pack),
  });
  return {
    fields: [h("a", { href: `#/packs/${id}`, "data-up": true }, words)],
    take: () => ({ text: puzzlesText(puzzles) }),
  };
}

/** @returns {Part & {lendTitle: (text: string, until: AbortSignal) => void}} */
function layoutFields() {
  const layout = { paper: "a4", per_page: "4", ink_saving: false, qr: false };
  /** @param {keyof typeof layout} name */
  const set = (name) => (/** @type {unknown} */ value) => Object.assign(layout, { [name]: value });
  const title = h("input", { class: "field", value: t("Castle Wall"), maxlength: 80, dir: "auto" });
  return {
    fields: [
      labelled(t("Title"), title),
      choice(t("Paper"), options({ a4: "A4", letter: t("Letter") }), layout.paper, set("paper")),
      choice(
        t("Per page"),
        options({ 1: "1", 2: "2", 4: "4", 6: "6" }),
        layout.per_page,
        set("per_page"),
      ),
      toggle(
        t("Save ink"),
        t("Lighter clues, still distinct in black and white."),
        false,
        set("ink_saving"),
      ),
      toggle(
        t("QR codes"),
        t("Each opens its board on {site}.", { site: location.host }),
        false,
        set("qr"),
      ),
    ],
    lendTitle(text, until) {
      const { value } = title;
      title.value = text;
      until.addEventListener("abort", () => Object.assign(title, { value }));
    },
    take: () => ({ ...layout, title: title.value, per_page: Number(layout.per_page) }),
  };
}
