// Open: a box for any puzzle from elsewhere, and the boards opened before.

/** @import {PageContext} from "../../shell/types.js" */

import { difficultyWords } from "../../coach/difficulty.js";
import { fill, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, t, tn } from "../../platform/words.js";
import { gamesIn } from "../../saves/games.js";
import { COLLECTION, titleOf, VERDICTS } from "../../saves/opened-boards.js";
import { allPacks, keepPack, MOST_BOARDS } from "../../saves/packs.js";
import { addressOf, readSent } from "../../saves/sent/links.js";
import { boardList } from "../../shell/board-list.js";
import { button } from "../../shell/controls.js";
import { fileButton, numberField, textArea, textOf } from "../../shell/fields.js";
import { carryOut } from "../../shell/notices.js";
import { editCopy } from "../../widgets/edit-copy.js";
import { packList } from "../../widgets/pack-list.js";
import { progressWords, thumbnail } from "../../widgets/thumbnail.js";
import { corrected } from "./corrected.js";
import { keepOpened, readOpened } from "./keep.js";
import { pictureKind, pictureTaker } from "./take-picture.js";

/** @typedef {"play" | "edit"} Use */
/** @type {Record<Use, (opened: any) => void>} */
const USES = {
  play: (opened) => location.assign(`#/opened/${keepOpened(opened).id}`),
  edit: ({ puzzle, walls, locks }) => editCopy(puzzle, walls, locks),
};

/** From one choice among many puzzles to the next. */
const STEPS = { play: MOST_BOARDS, edit: 1 };

const CAMERA = { accept: "image/*", capture: "environment" };

const NOT_MANY = { text: "", count: 0, index: 0 };
/** The text outlives the page, so that the next of many puzzles is one step back. */
let many = NOT_MANY;
/** From before a reload. */
let restored = corrected.read() ?? "";

/** At #/open/edit, Enter and a file lead to the editor. @param {PageContext} context */
export function page({ parts, signal }) {
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("Open a puzzle")),
    openBox(parts[0] === "edit" ? "edit" : "play", signal),
    packList(t("Packs"), allPacks()),
    openedBefore(),
  );
  return { title: t("Open"), element };
}

/** @param {Use} usual @param {AbortSignal} signal */
function openBox(usual, signal) {
  const field = textArea("open");
  field.value ||= restored;
  restored = "";
  const refusal = h("p", { class: "refusal", role: "alert" });
  const chooser = h("div", { class: "chooser" });
  const pictures = pictureTaker(signal);
  /** The text of a file, which takes the place of nothing that was typed. */
  let fromFile = "";

  /** @param {() => Promise<unknown>} work */
  async function explaining(work) {
    refusal.textContent = "";
    pictures.stop();
    await work().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
    });
  }

  /**
   * @param {Use} use
   * @param {number} [index] which of several; until the player says, none is used
   */
  async function open(use, index) {
    const text = index === undefined ? fromFile || field.value : many.text;
    fromFile = "";
    if (!text.trim()) throw new Refusal(t("Paste a link or a file’s text first."));
    // A pack's file may only mention such a link.
    const sent = use === "play" && !/^\s*[{[]\s*["{[]/.test(text) ? readSent(text) : [];
    if (sent.length) {
      location.assign(addressOf(sent));
      if (field.value === text) field.value = "";
      return;
    }
    const opened = await readOpened(text, index, signal);
    const count = opened.others + 1;
    const asPack = use === "play" && (count > 1 || opened.is_pack);
    const choosing = count > (asPack ? MOST_BOARDS : 1);
    many = choosing ? { text, count, index: index ?? -1 } : NOT_MANY;
    if (choosing && index === undefined) return offerChoice(use).focus();
    const pack = asPack && (await ask("unpack", { text, index }, { signal }));
    if (!choosing && field.value === text) field.value = "";
    if (text === corrected.read()) corrected.write(null);
    if (pack) location.assign(`#/packs/${keepPack(pack)}`);
    else USES[use](opened);
  }

  /** @param {Use} use */
  function offerChoice(use) {
    const value = Math.min(many.index < 0 ? 1 : many.index + 1 + STEPS[use], many.count);
    const which = numberField(value, 1, many.count);
    const run = () =>
      explaining(async () => which.reportValidity() && open(use, which.valueAsNumber - 1));
    const { count } = many;
    const [label, question] =
      use === "play"
        ? [
            t("Play"),
            tn(
              "This holds {count} puzzle, too many for one pack. Start at number",
              "This holds {count} puzzles, too many for one pack. Start at number",
              count,
            ),
          ]
        : [
            t("Edit"),
            tn(
              "This holds {count} puzzle. Edit number",
              "This holds {count} puzzles. Edit number",
              count,
            ),
          ];
    const go = button({ label, run }, "primary");
    fill(chooser, h("label", {}, question, which), go);
    return go;
  }

  /** @param {File} file */
  const openFile = (file) =>
    explaining(async () => {
      const kind = await pictureKind(file);
      if (kind) return pictures.take(file, kind === "pdf");
      const text = await textOf(file);
      if (field.value.trim() && field.value !== many.text) fromFile = text || " ";
      else field.value = text;
      fill(chooser);
      submit.click();
    });

  /** @param {Use} use */
  function opener(use) {
    const label = use === "play" ? t("Open") : t("Edit");
    return button(
      { label, run: () => explaining(() => open(use)) },
      use === usual ? "primary" : "",
    );
  }

  const [submit, other] = [opener(usual), opener(usual === "play" ? "edit" : "play")];
  const formats = sentences(
    t("It reads puzz.link and Penpa+ links, pzprv3 files, grid text and our own links and JSON."),
    t("It also reads a screenshot, a photograph or a PDF."),
    t("Several puzzles open as a pack."),
  );
  const box = h(
    "div",
    { class: "card form open-box" },
    h("label", {}, t("Paste a link, a puzzle’s text or a picture, or drop a file here"), field),
    refusal,
    chooser,
    pictures.element,
    h(
      "div",
      { class: "actions" },
      submit,
      other,
      fileButton({ label: t("Choose a file") }, openFile),
      matchMedia("(pointer: coarse)").matches &&
        fileButton({ label: t("Take a photograph") }, openFile, CAMERA),
    ),
    h("small", {}, formats),
  );
  field.addEventListener("input", () => {
    many = NOT_MANY;
    fill(chooser);
  });
  field.addEventListener("keydown", (event) => {
    // A link is one line, so Enter opens it. Other text needs its new lines.
    const whole = event.ctrlKey || event.metaKey || /^\s*\S*(\?|#\/)\S+\s*$/.test(field.value);
    if (event.key !== "Enter" || event.shiftKey || !whole) return;
    event.preventDefault();
    submit.click();
  });
  takeFiles(box, openFile, signal);
  if (many.count) offerChoice(usual);
  return box;
}

/**
 * Dropped or pasted anywhere on the page, or a near miss would leave the game.
 * @type {(box: HTMLElement, onFile: (file: File) => unknown, signal: AbortSignal) => void}
 */
function takeFiles(box, onFile, signal) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) carryOut(() => onFile(file));
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const [file] = event.clipboardData?.files ?? [];
    // Cells from a spreadsheet come with a picture of themselves, and a file with its name.
    const text = event.clipboardData?.getData("text/plain").trim();
    if (!file || (text && /[\t\n]/.test(text))) return;
    event.preventDefault();
    carryOut(() => onFile(file));
  }
  addEventListener("paste", onPaste, { signal });
}

function openedBefore() {
  const entries = gamesIn(COLLECTION).map(({ id, now, forget }) => ({
    title: titleOf(now),
    facts: [
      now.puzzle.author && t("by {author}", { author: now.puzzle.author }),
      VERDICTS[now.verdict ?? "unique"],
      now.rating && difficultyWords(now.rating),
      progressWords(now),
    ],
    picture: thumbnail(now),
    href: `#/opened/${id}`,
    forget,
  }));
  return boardList(t("Opened before"), entries);
}
