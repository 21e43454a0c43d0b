// The Share dialog: links that hold the board, files and pictures of it, and a snippet to embed it.

/** @import {Cell, Link} from "../board/types.js" */
/** @import {Written} from "./share-parts.js" */
/** @import {Save} from "./types.js" */
import { marksOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { download, h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { hasServer } from "../platform/host.js";
import { languageCode, sentences, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { toggle } from "../shell/fields.js";
import { notify } from "../shell/notices.js";
import { embedSection } from "./embedding.js";
import { titleOf } from "./opened-boards.js";
import { linkRow } from "./share-parts.js";
import { pictureSection } from "./share-picture.js";

/** @typedef {{walls: readonly Link[], locks: readonly Cell[]}} Drafted */

const FILES = [
  ["pzprv3", "pzprv3", "castle-wall.txt"],
  ["grid", t("Grid text"), "castle-wall-grid.txt"],
  ["json", "JSON", "castle-wall.json"],
];

/**
 * Chat apps send nothing after a # to the server, so only the path form gets a preview. Nor do they
 * ask for a language, so the link names the sharer's.
 * @param {string} link
 */
function withPreview(link) {
  const code = languageCode();
  const lang = code === "en" ? "" : `${link.includes("?") ? "&" : "?"}lang=${code}`;
  return link.replace("/#/board/", "/board/") + lang;
}

/**
 * The links hold the bare board. A player’s file holds the wall so far if asked, and a setter’s the
 * loop and the locks.
 * @param {Pick<Save, "puzzle"> & Partial<Save> & {draft?: Drafted}} save
 * @param {AbortSignal} [signal] of the page
 */
export async function openShare({ puzzle, timeline, draft }, signal) {
  const { link, formats } = await ask("share", { puzzle }, { signal });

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
    const written = await ask(
      "share",
      { puzzle, ...(withWall ? { walls, gaps } : draft) },
      { signal },
    );
    /** @type {Written} */
    const { text, notes } = written.formats[format];
    if (text) download(name, new Blob([text]));
    if (notes.length) notify(sentences(...notes));
  }

  const ours = hasServer ? withPreview(link) : link;
  const files = FILES.map(([format, label, name]) =>
    button({ label, run: () => saveAs(format, name) }),
  );
  openDialog(
    t("Share this board"),
    h("p", { class: "soft" }, t("Each link holds the whole board, and none shows your wall.")),
    linkRow(t("Castle Wall"), { text: ours, notes: [] }, "primary"),
    linkRow("puzz.link", formats.puzzlink),
    linkRow("Penpa+", formats.penpa),
    !timeline && linkRow(t("Penpa+ editor"), formats["penpa-edit"]),
    h("h3", {}, t("Save as a file")),
    walls.length + gaps.length > 0 && wallSwitch,
    h("div", { class: "actions" }, ...files),
    h(
      "div",
      {},
      pictureSection(puzzle, draft?.walls ?? walls, signal),
      embedSection(link, titleOf({ puzzle })),
    ),
  );
}
