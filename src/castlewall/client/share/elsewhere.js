// The part of Share that gives a board to other sites and programs. Most of it needs the engine.

/** @import {Cell, Link, Puzzle} from "../board/types.js" */
/** @import {Child} from "../platform/dom.js" */
/** @import {Written} from "./rows.js" */
import { download, h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { state } from "../platform/state.js";
import { sentences, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { toggle } from "../shell/fields.js";
import { carryOut, notify } from "../shell/notices.js";
import { puzzLink } from "./links.js";
import { linkRow } from "./rows.js";

/** @typedef {{walls: readonly Link[], gaps: readonly Link[], locks?: readonly Cell[]}} Drawing */

const FILES = [
  ["pzprv3", "pzprv3", "castle-wall.txt"],
  ["grid", t("Grid text"), "castle-wall-grid.txt"],
  ["json", "JSON", "castle-wall.json"],
];

/** @type {(puzzle: Puzzle, isDraft: boolean, signal: AbortSignal) => Child[]} */
export function otherSites(puzzle, isDraft, signal) {
  /** The links that the engine writes, or why it has not. */
  const written = state(/** @type {Record<string, Written> | Refusal | null} */ (null));
  let withCheck = false;
  async function write(on = withCheck) {
    withCheck = on;
    written.set(null);
    const reply = await ask("share", { puzzle, answer_check: on }, { signal }).catch((error) => {
      if (error instanceof Refusal) return { formats: error };
      throw error;
    });
    if (on === withCheck) written.set(reply.formats);
  }
  /** @type {(site: string, format: string) => Child} */
  const laterRow = (site, format) => () => {
    const now = written.get();
    if (now instanceof Refusal) return linkRow(site, { text: null, notes: [now.message] });
    return linkRow(site, now?.[format] ?? { text: null, notes: [t("Loading…")] });
  };
  carryOut(write);
  const nameless = puzzle.title || puzzle.author ? [t("It holds no title or author.")] : [];
  return [
    linkRow("puzz.link", { text: puzzLink(puzzle), notes: nameless }),
    laterRow("Penpa+", "penpa"),
    toggle(
      t("With an answer check"),
      t("Penpa+ tells the solver of a win. The answer is hidden in its link."),
      withCheck,
      (on) => carryOut(() => write(on)),
    ),
    isDraft && laterRow(t("Penpa+ editor"), "penpa-edit"),
  ];
}

/**
 * A file holds the wall if asked, and a setter’s the locks.
 * @type {(puzzle: Puzzle, drawing: Drawing, signal?: AbortSignal) => Child[]}
 */
export function files(puzzle, drawing, signal) {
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
    const written = await ask("share", { puzzle, ...drawing, with_wall: withWall }, { signal });
    /** @type {Written} */
    const { text, notes } = written.formats[format];
    if (text) download(name, new Blob([text]));
    if (notes.length) notify(sentences(...notes));
  }

  const buttons = FILES.map(([format, label, name]) =>
    button({ label, run: () => saveAs(format, name) }),
  );
  return [
    h("h3", {}, t("Save as a file")),
    drawing.walls.length + drawing.gaps.length > 0 && wallSwitch,
    h("div", { class: "actions" }, ...buttons),
  ];
}
