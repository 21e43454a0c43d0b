// An SVG that is described afresh for every frame and touches only what differs from the last.

/** @import {Frame} from "./camera.js" */
/** @import {Spot} from "./types.js" */

import { svg } from "../platform/dom.js";
import { xOf, yOf } from "./spots.js";

/**
 * A cell is 100 units wide. Whatever is at a spot out of the frame is left out.
 * @typedef {object} Pen
 * @property {(spot: Spot) => boolean} shows
 * @property {(layer: string, spot: Spot | null, shape: string, look?: string) => void} path
 *   Path data that starts at the spot, or at the board's top left. The look is its class.
 * @property {(layer: string, spot: Spot, key: string, build: (x: number, y: number) => Element[])
 *   => void} piece
 *   Elements round the spot, built again when the key, which is also their class, changes.
 */

/** @typedef {{layer: string, make: () => SVGElement, spots: Spot[], shapes: string[]}} Part */

/** From the bottom up. A list holds layers that all draw the first one's paths. */
const LAYERS = [
  "ground",
  "sides",
  "lines",
  "dots",
  "courtyard",
  "grass",
  "region",
  "glow",
  "counted",
  "stretch",
  "free",
  ["wall", "footing", "face", "mortar", "wall-top"],
  "stones",
  ["tower", "tower-footing", "tower-face", "parapet", "roof", "battlements"],
  ["order", "order-face"],
  "halos",
  ["sketch", "sketch-face"],
  ["second", "second-face"],
  "plinths",
  "clues",
  "circled",
  "walked",
  "notes",
  "rings",
  "labels",
  "alarms",
  "pennants",
  "veil",
  "rulers",
].map((names) => [names].flat());

export const disc = (/** @type {number} */ r) =>
  `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
export const square = (/** @type {number} */ r) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
/** From one cell's centre to the other's. */
export const along = (/** @type {Spot} */ link) => (yOf(link) & 1 ? "m-50 0h100" : "m0-50v100");

/** Paths are cut into patches of 8×8 cells, so that a move repaints only its own. */
const patchOf = (/** @type {Spot} */ spot) => spot & 0xf0f0;

export function createCanvas() {
  const element = svg("svg", { class: "board-drawing" });
  const layers = new Map(
    LAYERS.map((names) => [
      names[0],
      names.map((name) => element.appendChild(svg("g", { class: name }))),
    ]),
  );
  /** @type {Map<string, {nodes: SVGElement[], part: Part}>} */
  const drawn = new Map();

  /** @type {(frame: Frame, describe: (pen: Pen) => void) => void} */
  function paint(frame, describe) {
    const { row, column, rows, columns, margin } = frame;
    const box = [column - margin, row - margin, columns + 2 * margin, rows + 2 * margin];
    const viewBox = box.map((cells) => Math.round(cells * 100)).join(" ");
    if (element.getAttribute("viewBox") !== viewBox) element.setAttribute("viewBox", viewBox);

    const wanted = record(frame, describe);
    for (const [key, { nodes }] of drawn) {
      if (wanted.has(key)) continue;
      for (const node of nodes) node.remove();
      drawn.delete(key);
    }
    for (const [key, part] of wanted) {
      const old = drawn.get(key);
      const groups = layers.get(part.layer) ?? [];
      const nodes = old?.nodes ?? groups.map((group) => group.appendChild(part.make()));
      if (part.spots.length && !(old && alike(old.part, part))) {
        const d = pathData(part);
        for (const node of nodes) node.setAttribute("d", d);
      }
      drawn.set(key, { nodes, part });
    }
  }
  return { element, paint };
}

/** @type {(a: Part, b: Part) => boolean} */
const alike = (a, b) =>
  a.spots.length === b.spots.length &&
  a.spots.every((spot, i) => spot === b.spots[i] && a.shapes[i] === b.shapes[i]);

const pathData = (/** @type {Part} */ { spots, shapes }) =>
  spots.map((spot, i) => `M${xOf(spot) * 50} ${yOf(spot) * 50}${shapes[i]}`).join("");

/** @param {Frame} frame @param {(pen: Pen) => void} describe */
function record({ row, column, rows, columns }, describe) {
  /** @type {Map<string, Part>} */
  const wanted = new Map();
  /**
   * The same paths by layer, look and patch: quicker than a key for each link.
   * @type {Record<string, Record<string, Map<number, Part>>>}
   */
  const paths = {};
  /** @type {(key: string, layer: string, make: Part["make"]) => Part} */
  function add(key, layer, make) {
    const part = { layer, make, spots: [], shapes: [] };
    wanted.set(`${layer}/${key}`, part);
    return part;
  }
  const shows = (/** @type {Spot} */ spot) =>
    Math.abs(xOf(spot) - 2 * column - columns) <= columns + 1 &&
    Math.abs(yOf(spot) - 2 * row - rows) <= rows + 1;
  describe({
    shows,
    path(layer, spot, shape, look = "") {
      if (spot !== null && !shows(spot)) return;
      paths[layer] ??= {};
      paths[layer][look] ??= new Map();
      const [patches, patch] = [paths[layer][look], patchOf(spot ?? 0)];
      const part =
        patches.get(patch) ?? add(`${look}/${patch}`, layer, () => svg("path", { class: look }));
      if (!part.spots.length) patches.set(patch, part);
      part.spots.push(spot ?? 0);
      part.shapes.push(shape);
    },
    piece(layer, spot, key, build) {
      if (!shows(spot)) return;
      // Not moved by a transform: the browser would sort each one into layers on every frame.
      add(`${key}/${spot}`, layer, () => {
        const group = svg("g", { class: key });
        group.append(...build(xOf(spot) * 50, yOf(spot) * 50));
        return group;
      });
    },
  });
  return wanted;
}
