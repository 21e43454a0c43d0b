// Whole numbers as letters and digits alone, which no chat app takes for emphasis or for the end of
// a link. Each is an exponential Golomb code, so small ones are short. See docs/formats.md.

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** So many bits fit in so many digits. */
const [BITS, LETTERS] = [47, 8];

/** @param {string} bits */
function lettersOf(bits) {
  const value = parseInt(bits.padEnd(BITS, "0"), 2);
  const digit = (/** @type {number} */ place) => DIGITS[Math.floor(value / 62 ** place) % 62];
  return Array.from({ length: LETTERS }, (_, n) => digit(LETTERS - 1 - n)).join("");
}

/** @param {string} letters */
const bitsOf = (letters) =>
  [...letters]
    .reduce((value, letter) => value * 62 + DIGITS.indexOf(letter), 0)
    .toString(2)
    .padStart(BITS, "0");

/** @param {string} text @param {number} length */
const cut = (text, length) => text.match(new RegExp(`.{1,${length}}`, "g")) ?? [];

/** A number's `order` is about how many bits it usually needs. It is read with the same. */
export function numberWriter() {
  let bits = "";
  return {
    /** @param {number} number @param {number} order */
    put(number, order) {
      const code = (number + 2 ** order).toString(2);
      bits += "0".repeat(code.length - order - 1) + code;
    },
    text: () => cut(bits, BITS).map(lettersOf).join(""),
  };
}

/** Gives the next number. It throws a `RangeError` at the end. @param {string} text */
export function numberReader(text) {
  const bits = cut(text, LETTERS).map(bitsOf).join("");
  let at = 0;
  return (/** @type {number} */ order) => {
    const start = bits.indexOf("1", at);
    const end = start + (start - at) + order + 1;
    if (start < 0 || end > bits.length || end - start > 32) throw new RangeError("no number");
    at = end;
    return parseInt(bits.slice(start, end), 2) - 2 ** order;
  };
}
