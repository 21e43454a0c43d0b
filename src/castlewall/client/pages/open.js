// Open: a box for any puzzle from elsewhere, and the boards opened before.

/** @import {Game} from "../play/types.js" */
/** @import {Visit} from "../shell/types.js" */
import { gamesOn } from "../play/games.js";
import { progressWords, thumbnail } from "../play/thumbnail.js";
import { button } from "../shell/controls.js";
import { confirm } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { fileButton } from "../shell/fields.js";
import { ICONS } from "../shell/icons.js";
import { attempt, Refusal } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { keepOpened, SHELF, titleOf, VERDICTS } from "./shelf.js";

const LARGEST_FILE = 2 ** 20;
const EXAMPLE = "https://puzz.link/p?castle/…";

/** The text outlives the page, so that the next of many puzzles is one step back. */
let many = { text: "", count: 0, index: 0 };

/** @param {Visit} visit */
export function page({ signal }) {
  const element = h(
    "div",
    { class: "page open" },
    h("h1", {}, "Open a puzzle"),
    openBox(signal),
    shelf(),
  );
  return { title: "Open", element };
}

/** @param {AbortSignal} signal */
function openBox(signal) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const field = h(
    "textarea",
    { class: "field", rows: 3, placeholder: EXAMPLE, ...plain },
    many.text,
  );
  const refusal = h("p", { class: "refusal", role: "alert" });
  const chooser = h("div", { class: "chooser" });

  /** @param {() => Promise<unknown>} work */
  async function explaining(work) {
    refusal.textContent = "";
    await work().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
    });
  }

  /** @param {number} [index] which of several; until the player says, none is played */
  async function open(index) {
    const text = field.value;
    if (!text.trim()) throw new Refusal("Paste a link or a file’s text first.");
    const opened = await ask("app/open", { body: { text, index }, signal });
    const count = opened.others + 1;
    many = count > 1 ? { text, count, index: index ?? -1 } : { text: "", count: 0, index: 0 };
    if (count === 1 || index !== undefined) location.hash = `#/opened/${keepOpened(opened).id}`;
    else offerChoice().focus();
  }

  function offerChoice() {
    const value = Math.min(many.index + 2, many.count);
    const which = h("input", { class: "field", type: "number", min: 1, max: many.count, value });
    const run = () =>
      explaining(async () => which.reportValidity() && open(which.valueAsNumber - 1));
    const play = button({ label: "Play", run }, "primary");
    which.required = true;
    fill(chooser, h("label", {}, `This holds ${many.count} puzzles. Play number`, which), play);
    return play;
  }

  /** @param {File} file */
  const openFile = (file) =>
    explaining(async () => {
      if (file.size > LARGEST_FILE) throw new Refusal("That file is over the limit of 1 MB.");
      field.value = await file.text();
      fill(chooser);
      submit.click();
    });

  const submit = button({ label: "Open", run: () => explaining(open) }, "primary");
  const box = h(
    "div",
    { class: "card open-box" },
    h("label", {}, "Paste a link or a puzzle’s text, or drop a file here", field),
    refusal,
    chooser,
    h("div", { class: "actions" }, submit, fileButton({ label: "Choose a file" }, openFile)),
    h(
      "small",
      {},
      "It reads puzz.link and Penpa+ links, pzprv3 files, grid text and our own links and JSON.",
    ),
  );
  field.addEventListener("input", () => fill(chooser));
  field.addEventListener("keydown", (event) => {
    // A link is one line, so Enter opens it. Other text needs its new lines.
    const whole = event.ctrlKey || event.metaKey || /^\s*\S*\?\S+\s*$/.test(field.value);
    if (event.key !== "Enter" || event.shiftKey || !whole) return;
    event.preventDefault();
    submit.click();
  });
  takeDrops(box, openFile, signal);
  if (many.count) offerChoice();
  return box;
}

/** Anywhere on the page, or a near miss would leave the game. @type {(box: HTMLElement, onFile: (file: File) => unknown, signal: AbortSignal) => void} */
function takeDrops(box, onFile, signal) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) attempt(() => onFile(file));
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }
}

function shelf() {
  const cards = gamesOn(SHELF).map(card);
  const list = h("ul", { class: "opened" }, ...cards);
  return h("section", { class: "shelf" }, h("h2", {}, "Opened before"), list);
}

/** @param {Game} game */
function card(game) {
  const { puzzle, verdict = "unique" } = game.now;
  const title = titleOf(game.now);
  const facts = [
    puzzle.author && `by ${puzzle.author}`,
    VERDICTS[verdict],
    progressWords(game.now),
  ];

  async function run() {
    const text = `${title} and your progress on it will go from this browser.`;
    if (!(await confirm({ title: "Remove this board?", text, yes: "Remove", danger: true })))
      return;
    game.forget();
    item.closest("main")?.focus({ preventScroll: true });
    item.remove();
  }

  const item = h(
    "li",
    { class: "card" },
    thumbnail(game.now),
    h(
      "div",
      {},
      h("h3", {}, h("a", { href: `#/opened/${game.id}` }, title)),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    button({ label: `Remove ${title}`, icon: ICONS.close, run }, "bare quiet"),
  );
  return item;
}
