// Gets the engine's files: from the browser's cache, or else from the site, and then keeps them.

import { toBase64 } from "./base64.js";
import { ServerGone } from "./deadline.js";
import { engineCacheName, root } from "./host.js";
import { retrying } from "./retry.js";
import { askServer } from "./server.js";
import { anySignal } from "./signals.js";
import { languageCode } from "./words.js";

/** @typedef {{path: string, size: number, gzipped: number, integrity: string}} Part */
/**
 * @typedef {object} EngineList as tools/site/engine.py writes it
 * @property {Record<string, Part>} parts
 * @property {string[]} start the parts that a start needs, the largest first
 * @property {string[]} ahead the others that are kept for play with no network
 * @property {string} worker
 * @property {string} snapshot
 * @property {object} pyodide
 */
/** @typedef {{chunks: Uint8Array<ArrayBuffer>[], size: number, most: number}} Download */

/** A line that has brought nothing for so long is taken for dead. It is then tried once more. */
const [SILENCE_MS, PATIENCE_MS] = [8000, 12_000];

/** The host answered, but not with the file. It may have moved on to another release. */
export class WrongFile extends Error {
  /** @param {number} size of what came in its place */
  constructor(size) {
    super();
    this.size = size;
  }
}

/** By path. One that was broken off goes on from there. @type {Map<string, Download>} */
const downloads = new Map();
/** By path, the latest call that wants it. @type {Map<string, Promise<unknown>>} */
const turns = new Map();
let isLineDown = false;
/** Counts each time that any download gets further than ever before. */
let gains = 0;

/** @returns {Promise<EngineList>} */
export const engineList = () => askServer("engine/engine.json");

/** @param {string} path */
export const addressOf = (path) => new URL(path, root).href;

/** There is none over plain HTTP, or in some private windows. */
export const engineCache = async () => self.caches?.open(engineCacheName).catch(() => undefined);

/** With the player's language, where that is not English. @param {EngineList} list */
export const partsToStart = (list) => partsNamed(list, ...list.start, languageCode());

/** @param {EngineList} list @param {string[]} names */
export const partsNamed = ({ parts }, ...names) =>
  names.filter((name) => Object.hasOwn(parts, name)).map((name) => parts[name]);

/** @param {Part[]} parts */
export async function notKept(parts) {
  const cache = await engineCache();
  const kept = await Promise.all(parts.map(({ path }) => cache?.match(addressOf(path))));
  return parts.filter((_, n) => !kept[n]);
}

/** In bytes, as they are sent. @param {Part[]} parts that were not kept */
export function progressOf(parts) {
  let [done, total] = [0, 0];
  for (const { path, size, gzipped } of parts) {
    done += gzipped * Math.min((downloads.get(path)?.size ?? 0) / size, 1);
    total += gzipped;
  }
  return { done, total, isLineDown };
}

/**
 * Throws `ServerGone` or `WrongFile`.
 * @param {Part[]} parts the largest first @param {AbortSignal} [signal]
 */
export async function getParts([first, ...others], signal) {
  const over = new AbortController();
  const line = anySignal(over.signal, signal);
  // Two at a time: a browser has only six connections to a host, and pages need some too.
  const rest = async () => {
    const blobs = [];
    for (const part of others) blobs.push(await inTurn(part, line));
    return blobs;
  };
  const both = Promise.all([first ? inTurn(first, line) : [], rest()]);
  return (await both.finally(() => over.abort())).flat();
}

/** @param {Part} part @param {AbortSignal} signal */
function inTurn(part, signal) {
  const get = () => getPart(part, signal);
  const turn = turns.get(part.path)?.then(get, get) ?? get();
  turns.set(part.path, turn);
  return turn;
}

/** @param {Part} part @param {AbortSignal} signal */
async function getPart(part, signal) {
  const [cache, address] = [await engineCache(), addressOf(part.path)];
  const kept = await cache?.match(address);
  if (kept) return kept.blob();
  const last = downloads.get(part.path);
  const download = last?.chunks.length ? last : { chunks: [], size: 0, most: 0 };
  downloads.set(part.path, download);
  isLineDown = false;
  while (download.size < part.size) {
    // Patience starts afresh after every gain, so that a line that drops often still serves.
    const before = gains;
    const when = (/** @type {unknown} */ error) => error instanceof ServerGone && gains === before;
    const more = () => fetchMore(address, download, signal);
    await retrying(more, { signal, patience: PATIENCE_MS, when }).catch((error) => {
      if (!(error instanceof ServerGone) || gains === before) throw error;
    });
  }
  const type = part.path.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  const blob = new Blob(download.chunks, { type });
  if (!(await isWhole(blob, part))) {
    downloads.delete(part.path);
    throw new WrongFile(blob.size);
  }
  try {
    await cache?.put(address, new Response(blob));
    if (cache) download.chunks = [];
  } catch {} // with no room, it lasts as long as the page
  return blob;
}

/** @param {string} address @param {Download} download @param {AbortSignal} outer */
async function fetchMore(address, download, outer) {
  const silence = new AbortController();
  const wait = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = wait();
  const signal = anySignal(silence.signal, outer);
  // Not what the HTTP cache holds unasked: another try must not meet the same bad copy.
  /** @type {RequestInit} */
  const wanted = download.size
    ? { cache: "no-store", headers: { range: `bytes=${download.size}-` } }
    : { cache: "no-cache" };
  try {
    const response = await fetch(address, { ...wanted, signal, priority: "low" });
    if (response.status >= 500 || response.status === 429) throw new ServerGone();
    if (response.status !== 206) Object.assign(download, { chunks: [], size: 0 });
    if (!response.ok || !response.body) throw new WrongFile(0);
    const reader = response.body.getReader();
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      clearTimeout(timer);
      [timer, isLineDown] = [wait(), false];
      download.chunks.push(value);
      download.size += value.length;
      if (download.size > download.most) gains++;
      download.most = Math.max(download.most, download.size);
    }
    // The host has sent all that it has, and the digest will tell whether that is the file.
    download.size = Infinity;
  } catch (error) {
    if (error instanceof WrongFile) throw error;
    isLineDown = true;
    throw new ServerGone();
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

/** @param {Blob} blob @param {Part} part */
async function isWhole(blob, { size, integrity }) {
  if (!crypto.subtle) return blob.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return `sha256-${toBase64(digest)}` === integrity;
}
