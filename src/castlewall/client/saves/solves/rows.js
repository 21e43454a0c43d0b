// How solves are written. Five years of them share a few megabytes with all else, so each is one
// line of words, with numbers in base 36, a letter for each name, and "-" for what is not known.

/** @import {Solve} from "./solves.js" */
import { isText } from "../../platform/shapes.js";

const FIRST_LETTER = "0".charCodeAt(0);
const ROW = /^([^ ]*) (\w+) (\w+|-) ([^ ]*) (\w+) (\w+) (\w+|-) ([^ ]*) ([^ ]*) ([^ ]+) (r?)(c?)$/;

/** @type {(value: any, spell: (value: any) => string) => string} */
const word = (value, spell) => (value === null ? "-" : spell(value));
/** @type {<T>(word: string, read: (word: string) => T) => T | null} */
const value = (word, read) => (word === "-" ? null : read(word));
const digits = (/** @type {number} */ number) => Math.round(number).toString(36);
const number = (/** @type {string} */ digits) => parseInt(digits, 36);
const inSeconds = (/** @type {string} */ tenths) => number(tenths) / 10;

/** @param {Solve[]} solves */
function write(solves) {
  /** @type {string[]} */
  const names = [];
  const letter = (/** @type {string} */ name) =>
    String.fromCharCode(
      FIRST_LETTER + (names.includes(name) ? names.indexOf(name) : names.push(name) - 1),
    );
  const letters = (/** @type {string[]} */ list) => list.map(letter).join("");
  const counts = (/** @type {object} */ help) =>
    `${Object.entries(help).map(([kind, count]) => letter(kind) + digits(count))}`;
  const rows = solves.map((solve) =>
    [
      solve.id.slice(solve.id.indexOf("/") + 1),
      digits(solve.when),
      word(solve.seconds, (seconds) => digits(seconds * 10)),
      word(solve.help, counts),
      ...[solve.width, solve.height, solve.difficulty].map((each) => word(each, digits)),
      ...[solve.techniques, solve.stalls].map((each) => word(each, letters)),
      word(solve.unranked, letter),
      (solve.repeat ? "r" : "") + (solve.confirmed ? "c" : ""),
    ].join(" "),
  );
  return { names, rows };
}

/**
 * Throws at a row of another form.
 * @type {(written: {names: string[], rows: string[]}, collection: string) => Solve[]}
 */
function read({ names, rows }, collection) {
  function name(/** @type {string} */ letter) {
    const found = names[letter.charCodeAt(0) - FIRST_LETTER];
    if (!isText(found)) throw new TypeError(`${letter} stands for no name`);
    return found;
  }
  const list = (/** @type {string} */ letters) => letters.split("").map(name);
  function counts(/** @type {string} */ text) {
    /** @type {Record<string, number>} */
    const all = {};
    if (!text) return all;
    for (const one of text.split(","))
      all[name(one)] = /^.\w+$/.test(one) ? number(one.slice(1)) : NaN;
    return all;
  }
  return rows.map((row) => {
    // By index, which takes half the time over thousands of rows.
    const words = /** @type {string[]} */ (ROW.exec(row));
    return {
      id: `${collection}/${words[1]}`,
      when: number(words[2]),
      seconds: value(words[3], inSeconds),
      help: value(words[4], counts),
      width: number(words[5]),
      height: number(words[6]),
      difficulty: value(words[7], number),
      techniques: value(words[8], list),
      stalls: value(words[9], list),
      unranked: /** @type {Solve["unranked"]} */ (value(words[10], name)),
      repeat: words[11] === "r",
      confirmed: words[12] === "c",
    };
  });
}

export const ROWS = { write, read };
