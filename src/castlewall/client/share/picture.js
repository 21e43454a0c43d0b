// The part of Share that gives a picture. The engine draws the SVG, and the browser makes the PNG
// from it, since the engine cannot do that in a web worker.

import { fromBase64 } from "../platform/base64.js";
/** @import {Link, Puzzle} from "../board/types.js" */
import { download, h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { t } from "../platform/words.js";
import { puzzleText, titleOf } from "../saves/opened-boards.js";
import { button } from "../shell/controls.js";
import { toggle } from "../shell/fields.js";
import { carryOut, notify } from "../shell/notices.js";
import { folded } from "./rows.js";

/** Twice the SVG's size, but no more than a phone's canvas can hold. */
const [SCALE, LONGEST_SIDE] = [2, 4000];

/** @param {Puzzle} puzzle @param {readonly Link[]} walls @param {AbortSignal} [signal] */
export function pictureSection(puzzle, walls, signal) {
  const preview = h("img", { class: "share-picture", alt: titleOf({ puzzle }), hidden: true });
  let withWall = false;
  /** @type {Map<boolean, Blob>} */
  const drawn = new Map();

  async function svg(wall = withWall) {
    const text = puzzleText({ ...puzzle, ...(wall && { walls }) });
    const blob = drawn.get(wall) ?? (await draw(text, signal));
    drawn.set(wall, blob);
    return blob;
  }
  const png = async () => asPng(await svg());

  async function show() {
    const wall = withWall;
    const blob = await svg(wall);
    if (wall !== withWall) return;
    await loadInto(preview, blob);
    preview.hidden = false;
  }

  const wallSwitch = toggle(t("Show the wall"), "", withWall, (on) => {
    withWall = on;
    carryOut(show);
  });
  const svgText = async () => new Blob([await svg()], { type: "text/plain" });
  /** Not over plain HTTP. */
  const canCopy = Boolean(navigator.clipboard?.write);
  const commands = [
    { label: t("Save PNG"), run: async () => download("castle-wall.png", await png()) },
    canCopy && { label: t("Copy PNG"), run: () => copy("image/png", png) },
    { label: t("Save SVG"), run: async () => download("castle-wall.svg", await svg()) },
    canCopy && { label: t("Copy SVG"), run: () => copy("text/plain", svgText) },
  ];
  const section = folded(
    t("Picture"),
    preview,
    walls.length > 0 && wallSwitch,
    h("div", { class: "share-buttons" }, ...commands.map((command) => command && button(command))),
  );
  section.addEventListener("toggle", () => section.open && carryOut(show));
  return section;
}

/** @param {string} puzzle @param {AbortSignal} [signal] */
async function draw(puzzle, signal) {
  const { file } = await ask("render", { puzzle, format: "svg" }, { signal });
  return new Blob([fromBase64(file)], { type: "image/svg+xml" });
}

/** @param {HTMLImageElement} image @param {Blob} blob */
async function loadInto(image, blob) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
  await new Promise((settled) => Object.assign(image, { onload: settled, onerror: settled }));
}

/** @param {Blob} svg @returns {Promise<Blob>} */
async function asPng(svg) {
  const image = new Image();
  await loadInto(image, svg);
  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = h("canvas", { width, height });
  if (width) canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  const png = await new Promise((made) => canvas.toBlob(made));
  if (!png) throw new Refusal(t("This browser could not make the PNG. Save the SVG instead."));
  return png;
}

/** @param {string} type @param {() => Promise<Blob>} make */
async function copy(type, make) {
  const refusal = new Refusal(t("This browser will not copy the picture here. Save it instead."));
  if (!navigator.clipboard?.write) throw refusal;
  // Safari copies only during the press itself, so it is handed a promise.
  const made = make();
  const written = navigator.clipboard.write([new ClipboardItem({ [type]: made })]);
  await Promise.all([made, written.catch(() => made.then(() => Promise.reject(refusal)))]);
  notify(t("The picture is copied."), "done");
}
