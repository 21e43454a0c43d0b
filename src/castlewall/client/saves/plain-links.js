// Reads the links that are spelt just as the game or puzz.link writes them, so that their boards
// need no engine. Anything else gives null, and is for the engine to read, mend or refuse.

import { fromBase64 } from "../platform/base64.js";
/** @import {Puzzle} from "../board/types.js" */
/** @import {Pack} from "./packs.js" */
import { puzzLink, readLinkText } from "./link-text.js";

const BOARD = String.raw`(\d+/\d+/[\w.-]+)/?`;
const OURS = new RegExp(String.raw`^(?:https?://[\w.:/~-]+)?#/board/1/${BOARD}(\?[\w%&=~+-]*)?$`);
const PUZZ_LINK = new RegExp(String.raw`^(?:https?://[\w.-]+/p(?:\.html)?\?)?castle/${BOARD}$`);
const PACK = /^#\/pack\/1\/([\w-]+)\/?$/;
/** Well within the engine's limits. */
const [MOST_LETTERS, MOST_BOARDS] = [300_000, 200];

/** Whether the engine would leave this title or name as it is. @param {string} name */
const isTidy = (name) =>
  name === name.normalize().trim() && !/[\p{Cc}\p{Cs}\xa0\u2028\u2029\ufffd]/u.test(name);

/** @type {(board: string, names: {title?: string, author?: string}) => Puzzle | null} */
function named(board, { title = "", author = "" }) {
  const puzzle = isTidy(title) && isTidy(author) && readLinkText(`1/${board}/`);
  return puzzle ? { ...puzzle, title, author } : null;
}

/** Our own link, whole or from its #, or a puzz.link link. @param {string} text */
export function readBoardLink(text) {
  const found = text.length < MOST_LETTERS && (OURS.exec(text) ?? PUZZ_LINK.exec(text));
  if (!found) return null;
  const names = [...new URLSearchParams(found[2])].filter(([, name]) => name);
  return named(found[1], Object.fromEntries(names));
}

/**
 * As the operation `unpack` gives it, but with no answers counted.
 * @param {string} link from its # @returns {Promise<Omit<Pack, "kept"> & {id: string} | null>}
 */
export async function readPackLink(link) {
  try {
    const text = await inflated(PACK.exec(link)?.[1] ?? "");
    const { title = "", author = "", about = "", boards: listed } = JSON.parse(text);
    /** @type {Puzzle[]} */
    const puzzles = listed.map((/** @type {any} */ { url, ...names }) =>
      named(PUZZ_LINK.exec(url)?.[1] ?? "", names),
    );
    const file = packFile({ title, author, about }, puzzles);
    const isPlain =
      [title, author, ...about.split("\n")].every(isTidy) &&
      !/^\n|\n{3}|\n$/.test(about) &&
      puzzles.length > 0 &&
      puzzles.length <= MOST_BOARDS &&
      JSON.stringify(file) === text;
    if (!isPlain) return null;
    const id = await digestOf(`${JSON.stringify(file, null, 2)}\n`);
    const boards = puzzles.map((puzzle) => /** @type {const} */ ({ puzzle, verdict: "uncounted" }));
    return { id, title, author, about, boards, notes: [] };
  } catch {
    // It is damaged, or the page came over plain HTTP, where a browser makes no digests.
    return null;
  }
}

/** @type {(cover: Record<string, string>, puzzles: Puzzle[]) => object} */
const packFile = (cover, puzzles) => ({
  ...{ format: "castlewall-pack", version: 1, ...given(cover) },
  boards: puzzles.map((puzzle) =>
    given({ url: puzzLink(puzzle), title: puzzle.title, author: puzzle.author }),
  ),
});

/** @param {Record<string, string | undefined>} texts */
const given = (texts) => Object.fromEntries(Object.entries(texts).filter(([, text]) => text));

/** @param {string} base64 */
async function inflated(base64) {
  const reader = new Blob([fromBase64(base64)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream("utf-8", { ignoreBOM: true }))
    .getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MOST_LETTERS) throw new RangeError("too long");
  }
  return text;
}

/** @param {string} text */
async function digestOf(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const bytes = [...new Uint8Array(digest, 0, 6)];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
