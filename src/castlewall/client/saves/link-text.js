// A puzzle as our own link spells it, after `#/board/`: `1/W/H/BODY/?title=…&author=…`.
// formats/own_link.py spells it the same, and alone reads links that are cut or damaged.

/** @import {Clue, Direction, Puzzle} from "../board/types.js" */
import { cluesOf, remembered } from "../board/spots.js";

/** @type {Clue["colour"][]} */
const COLOURS = ["grey", "white", "black"];
/** From 1. @type {Direction[]} */
const DIRECTIONS = ["up", "down", "left", "right"];
const TOKEN = /[a-z]|([0-2])(?:0\.|([1-4])([\da-f])|([6-9])([\da-f]{2})|-([1-4])([\da-f]{3}))/gy;

/** @param {number} cells */
const skip = (cells) =>
  "z".repeat(cells / 26) + (cells % 26 ? String.fromCharCode(96 + (cells % 26)) : "");

/** @param {Clue} clue */
function clueText({ colour, arrow }) {
  if (!arrow) return `${COLOURS.indexOf(colour)}0.`;
  const [way, number] = [DIRECTIONS.indexOf(arrow.direction) + 1, arrow.number.toString(16)];
  const marked = [way, way + 5, `-${way}`][number.length - 1];
  return `${COLOURS.indexOf(colour)}${marked}${number}`;
}

/** All punctuation is escaped, as chat apps end a link at it. @param {string} name */
const escaped = (name) =>
  encodeURIComponent(name.replace(/\p{Cs}/gu, " ")).replace(
    /[!'()*.]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** `W/H/BODY`, as in a puzz.link link too. @param {Puzzle} puzzle */
export function boardText(puzzle) {
  const { width, height } = puzzle;
  let [body, done] = ["", 0];
  for (const clue of cluesOf(puzzle).values()) {
    const at = clue.cell[0] * width + clue.cell[1];
    body += skip(at - done) + clueText(clue);
    done = at + 1;
  }
  return `${width}/${height}/${body}${skip(width * height - done)}`;
}

/** Chat apps leave a final dot out of a link. @param {Puzzle} puzzle */
export const puzzLink = (puzzle) =>
  `https://puzz.link/p?castle/${boardText(puzzle).replace(/\.$/, "./")}`;

/** @type {(puzzle: Puzzle) => string} */
export const linkText = remembered((puzzle) => {
  const { title, author } = puzzle;
  const names = [title && `title=${escaped(title)}`, author && `author=${escaped(author)}`];
  const query = names.filter(Boolean).join("&");
  const path = `1/${boardText(puzzle)}/`;
  return query ? `${path}?${query}` : path;
});

/**
 * As the engine's JSON has it. Null unless the text is whole, and of a size that the game takes.
 * @param {string} text @returns {Puzzle | null}
 */
export function readLinkText(text) {
  const parts = /^1\/([1-9]\d?|100)\/([1-9]\d?|100)\/([^/]*)\/(\?.*)?$/.exec(text);
  if (!parts) return null;
  const [width, height, body] = [Number(parts[1]), Number(parts[2]), parts[3]];
  /** @type {Clue[]} */
  const clues = [];
  let [at, letters] = [0, 0];
  for (const [token, colour, ...rest] of body.matchAll(TOKEN)) {
    letters += token.length;
    if (colour) {
      const [way, number] = rest.filter(Boolean);
      const arrow = way && { direction: DIRECTIONS[(+way % 5) - 1], number: parseInt(number, 16) };
      const cell = /** @type {const} */ ([Math.floor(at / width), at % width]);
      clues.push({ cell, colour: COLOURS[+colour], ...(arrow && { arrow }) });
    }
    at += colour ? 1 : token.charCodeAt(0) - 96;
  }
  if (letters < body.length || at !== width * height) return null;
  const query = new URLSearchParams(parts[4]);
  const names = { title: query.get("title") ?? "", author: query.get("author") ?? "" };
  return { ...{ format: "castlewall", version: 1 }, width, height, clues, ...names };
}
