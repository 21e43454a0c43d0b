// Decodes a picture for the engine, which cannot, and straightens a board for the eye.

import { toBase64 } from "../../../platform/base64.js";
/** @import {Corners} from "./corners.js" */
import { h } from "../../../platform/dom.js";
import { Refusal } from "../../../platform/refusal.js";
import { t } from "../../../platform/words.js";
import { placeIn } from "./corners.js";

/** @typedef {{width: number, height: number}} Size */

export const MOST_MEGAPIXELS = 64;
const [WORKING_PIXELS, LONGEST_SIDE] = [4_000_000, 10_000];
/** In base 64, that is within what a server takes. */
const MOST_PACKED = 1_300_000;

/** @param {Size} size */
export const scaleFor = ({ width, height }) =>
  Math.min(Math.sqrt(WORKING_PIXELS / width / height), LONGEST_SIDE / Math.max(width, height));

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export const blobOf = (canvas) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));

/** White, as paper would be. @param {number} width @param {number} height */
function sheet(width, height) {
  const canvas = h("canvas", { width: Math.max(1, width), height: Math.max(1, height) });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/** @param {CanvasImageSource & Size} source @param {number} scale */
function scaled(source, scale) {
  const pen = sheet(Math.floor(source.width * scale), Math.floor(source.height * scale));
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}

/** Upright, and no larger than the engine reads. @param {Blob} picture */
export async function decoded(picture) {
  const src = URL.createObjectURL(picture);
  try {
    // Its size is known before its pixels are unpacked, which only drawing it does.
    const image = new Image();
    await new Promise((onload, reject) => {
      const onerror = () =>
        reject(
          new Refusal(t("The picture is damaged, or of a kind that this browser cannot show.")),
        );
      Object.assign(image, { onload, onerror, src });
    });
    if (image.width * image.height > MOST_MEGAPIXELS * 1e6) {
      const most = MOST_MEGAPIXELS;
      throw new Refusal(t("A picture may have {most} megapixels at most.", { most }));
    }
    return scaled(image, Math.min(1, scaleFor(image)));
  } finally {
    URL.revokeObjectURL(src);
  }
}

/**
 * As the operation `scan` takes it. A grainy photograph packs badly, and is shrunk further.
 * @param {CanvasRenderingContext2D} pen @returns {Promise<Size & {shades: string}>}
 */
export async function shadesOf(pen) {
  const { width, height } = pen.canvas;
  const { data } = pen.getImageData(0, 0, width, height);
  const greys = new Uint8Array(width * height);
  for (let n = 0, at = 0; n < greys.length; n++, at += 4) {
    greys[n] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  }
  const packing = new Blob([greys]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(packing).arrayBuffer());
  if (packed.length > MOST_PACKED) {
    return shadesOf(scaled(pen.canvas, 0.95 * Math.sqrt(MOST_PACKED / packed.length)));
  }
  return { width, height, shades: toBase64(packed) };
}

/**
 * The board alone, with square cells. Within one cell, perspective makes no difference.
 * @param {HTMLCanvasElement} page @param {Corners} corners @param {Size} size in cells
 */
export function straightened(page, corners, { width, height }) {
  const cell = Math.min(96, Math.floor(1600 / Math.max(width, height)));
  const pen = sheet(width * cell, height * cell);
  pen.imageSmoothingQuality = "low";
  /** @param {number} column @param {number} row */
  function at(column, row) {
    const [x, y] = placeIn(corners, column / width, row / height);
    return [x * page.width, y * page.height];
  }
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [[x, y], right, down] = [at(column, row), at(column + 1, row), at(column, row + 1)];
      const seen = new DOMMatrix([right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y]);
      pen.save();
      pen.setTransform(cell, 0, 0, cell, column * cell, row * cell);
      pen.beginPath();
      pen.rect(0, 0, 1, 1);
      pen.clip();
      pen.setTransform(pen.getTransform().multiply(seen.inverse()));
      pen.drawImage(page, 0, 0);
      pen.restore();
    }
  }
  return pen.canvas;
}
