// The Share dialog: links that hold the board, and files of it.

/** @import {Save} from "./types.js" */
import { marksOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { download, h } from "../platform/dom.js";
import { askServer } from "../platform/server.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { notify } from "../shell/notices.js";

/** @typedef {{text: string | null, notes: string[]}} Written */

const FILES = [
  ["pzprv3", "pzprv3", "castle-wall.txt"],
  ["grid", "Grid text", "castle-wall-grid.txt"],
  ["json", "JSON", "castle-wall.json"],
];

/** The links hold the bare board. A player’s file can hold the wall so far; a setter has no timeline. @param {Pick<Save, "puzzle"> & Partial<Save>} save */
export async function openShare({ puzzle, timeline }) {
  const { link, formats } = await askServer("app/share", { body: { puzzle } });

  /** @type {(format: string, name: string) => Promise<void>} */
  async function saveAs(format, name) {
    const { walls = [], gaps = [] } = timeline ? marksOf(positionOf(timeline).sheet) : {};
    const written = await askServer("app/share", { body: { puzzle, walls, gaps } });
    /** @type {Written} */
    const { text, notes } = written.formats[format];
    if (text) download(name, new Blob([text]));
    if (notes.length) notify(notes.join(" "));
  }

  const files = FILES.map(([format, label, name]) =>
    button({ label, run: () => saveAs(format, name) }),
  );
  openDialog(
    "Share this board",
    h("p", { class: "soft" }, "Each link holds the whole board, and none shows your wall."),
    linkRow("Castle Wall", { text: link, notes: [] }, "primary"),
    linkRow("puzz.link", formats.puzzlink),
    linkRow("Penpa+", formats.penpa),
    !timeline && linkRow("Penpa+ editor", formats["penpa-edit"]),
    h("h3", {}, "Save as a file"),
    h("div", { class: "actions" }, ...files),
  );
}

/** @type {(site: string, written: Written, look?: string) => HTMLElement} */
const linkRow = (site, written, look) => copyRow(site, `${site} link`, written, look);

/** @type {(heading: string, noun: string, written: Written, look?: string) => HTMLElement} */
export function copyRow(heading, noun, { text, notes }, look) {
  const field = h("input", { class: "field", readonly: true, value: text ?? "" });
  field.addEventListener("focus", () => field.select());
  const copy = button({ label: "Copy", run }, look);
  copy.ariaLabel = `Copy the ${noun}`;

  function run() {
    field.focus();
    // Unlike navigator.clipboard, this also works over plain HTTP, as on a home network.
    if (!document.execCommand("copy"))
      return notify(`The ${noun} is selected: copy it from there.`);
    copy.focus();
    notify(`The ${noun} is copied.`, "done");
  }

  const remarks = notes.map((note) => h("small", {}, note));
  const label = h("label", {}, h("b", {}, heading), text && field);
  return h("div", { class: "share-link" }, label, text && copy, ...remarks);
}
