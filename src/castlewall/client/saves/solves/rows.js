// How solves are written. Five years of them share a few megabytes with all else, so each is one
// line of words, with numbers in base 36, a letter for each name, and "-" for what is not known.

/** @import {Solve} from "./solves.js" */

const FIRST_LETTER = "0".charCodeAt(0);

/** @type {(value: any, spell: (value: any) => string) => string} */
const word = (value, spell) => (value === null ? "-" : spell(value));
/** @type {<T>(word: string, read: (word: string) => T) => T | null} */
const value = (word, read) => (word === "-" ? null : read(word));
const digits = (/** @type {number} */ number) => Math.round(number).toString(36);
const number = (/** @type {string} */ digits) =>
  /^\w+$/.test(digits) ? parseInt(digits, 36) : NaN;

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

/** @type {(written: {names: string[], rows: string[]}, collection: string) => Solve[]} */
function read({ names, rows }, collection) {
  const name = (/** @type {string} */ letter) => names[letter.charCodeAt(0) - FIRST_LETTER];
  const list = (/** @type {string} */ letters) => [...letters].map(name);
  const counts = (/** @type {string} */ text) =>
    Object.fromEntries(text ? text.split(",").map((one) => [name(one), number(one.slice(1))]) : []);
  return rows.map((row) => {
    const [board, when, tenths, help, width, height, difficulty, ...rest] = row.split(" ");
    const [techniques, stalls, unranked, flags] = rest;
    return {
      id: `${collection}/${board}`,
      when: number(when),
      seconds: value(tenths, (digits) => number(digits) / 10),
      help: value(help, counts),
      width: number(width),
      height: number(height),
      difficulty: value(difficulty, number),
      techniques: value(techniques, list),
      stalls: value(stalls, list),
      unranked: /** @type {Solve["unranked"]} */ (value(unranked, name)),
      repeat: flags.includes("r"),
      confirmed: flags.includes("c"),
    };
  });
}

export const ROWS = { write, read };
