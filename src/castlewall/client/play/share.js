// The Share dialog: links that hold the board, and files of it.

/** @import {Save} from "./types.js" */
import { marksOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { download, h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { toggle } from "../shell/fields.js";
import { notify } from "../shell/notices.js";

/** @typedef {{text: string | null, notes: string[]}} Written */
/**
 * @typedef {object} CopyWords
 * @property {string} heading
 * @property {string} copy The button's name for a screen reader.
 * @property {string} copied
 * @property {string} selected Said where the browser will not copy.
 */

const FILES = [
  ["pzprv3", "pzprv3", "castle-wall.txt"],
  ["grid", t("Grid text"), "castle-wall-grid.txt"],
  ["json", "JSON", "castle-wall.json"],
];

/**
 * The links hold the bare board. A player’s file holds the wall so far if asked, and a setter’s the
 * loop and the locks.
 * @param {Pick<Save, "puzzle"> & Partial<Save> & {draft?: object}} save
 */
export async function openShare({ puzzle, timeline, draft }) {
  const { link, formats } = await ask("share", { puzzle });

  const { walls = [], gaps = [] } = timeline ? marksOf(positionOf(timeline).sheet) : {};
  let withWall = false;
  const wallSwitch = toggle(
    t("With my wall"),
    t("Whoever opens the file sees what you have drawn."),
    withWall,
    (on) => {
      withWall = on;
    },
  );

  /** @type {(format: string, name: string) => Promise<void>} */
  async function saveAs(format, name) {
    const written = await ask("share", { puzzle, ...(withWall ? { walls, gaps } : draft) });
    /** @type {Written} */
    const { text, notes } = written.formats[format];
    if (text) download(name, new Blob([text]));
    if (notes.length) notify(notes.join(" "));
  }

  const files = FILES.map(([format, label, name]) =>
    button({ label, run: () => saveAs(format, name) }),
  );
  openDialog(
    t("Share this board"),
    h("p", { class: "soft" }, t("Each link holds the whole board, and none shows your wall.")),
    linkRow(t("Castle Wall"), { text: link, notes: [] }, "primary"),
    linkRow("puzz.link", formats.puzzlink),
    linkRow("Penpa+", formats.penpa),
    !timeline && linkRow(t("Penpa+ editor"), formats["penpa-edit"]),
    h("h3", {}, t("Save as a file")),
    walls.length + gaps.length > 0 && wallSwitch,
    h("div", { class: "actions" }, ...files),
  );
}

/** @type {(site: string, written: Written, look?: string) => HTMLElement} */
function linkRow(site, written, look) {
  const words = {
    heading: site,
    copy: t("Copy the {site} link", { site }),
    copied: t("The {site} link is copied.", { site }),
    selected: t("The {site} link is selected: copy it from there.", { site }),
  };
  return copyRow(words, written, look);
}

/** @type {(words: CopyWords, written: Written, look?: string) => HTMLElement} */
export function copyRow(words, { text, notes }, look) {
  const field = h("input", { class: "field", readonly: true, value: text ?? "" });
  field.addEventListener("focus", () => field.select());
  const copy = button({ label: t("Copy"), run }, look);
  copy.ariaLabel = words.copy;

  function run() {
    field.focus();
    // Unlike navigator.clipboard, this also works over plain HTTP, as on a home network.
    if (!document.execCommand("copy")) return notify(words.selected);
    copy.focus();
    notify(words.copied, "done");
  }

  const remarks = notes.map((note) => h("small", {}, note));
  const label = h("label", {}, h("b", {}, words.heading), text && field);
  return h("div", { class: "share-link" }, label, text && copy, ...remarks);
}
