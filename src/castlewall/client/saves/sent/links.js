// A link with a player's work, and a link to a review: `#/KIND/1/W/H/BODY/DATA/CHECK`.

/** @import {Sent} from "./data.js" */
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { boardId, digest } from "../games.js";
import { boardText, readLinkText } from "../link-text.js";
import { wins } from "../save.js";
import { areMoves, timelineOf } from "../solves/moves.js";
import { readData, writeData } from "./data.js";

/**
 * @typedef {"work" | "review"} Kind
 * @typedef {Sent & {kind: Kind, text: string}} Received `text` is its link, after the kind.
 */

const VERSION = 1;
/** In letters. Safari cuts a longer address short. */
const [LONGEST_LINK, LONGEST_ADDRESS] = [16_000, 64_000];
/** Work is saved, so a link must not bring much. */
const MOST_MARKS = 5000;
const MOST_REVIEWS = 20;
const START = /#\/(work|review)\/(?=\d|$)/;
const WHOLE = /^(1\/\d+\/\d+\/[\w.-]+\/)(\w+)\/(\w{6})/;

/** @param {string} text all of a link before it, from its kind */
const checkOf = (text) => digest(text).padStart(6, "0").slice(-6);

/** @type {(kind: Kind, text: string, sent: Sent) => boolean} */
const isTooLarge = (kind, text, { moves }) =>
  text.length > LONGEST_LINK || (kind === "work" && moves.steps.flat().length > MOST_MARKS);

/**
 * From its #. Null if it is too much for a link.
 * @type {(kind: Kind, sent: Sent) => string | null}
 */
export function sentLink(kind, sent) {
  const held = `${VERSION}/${boardText(sent.puzzle)}/${writeData(sent)}/`;
  const text = held + checkOf(`${kind}/${held}`);
  return isTooLarge(kind, text, sent) ? null : `#/${kind}/${text}`;
}

/**
 * Mail and chat apps wrap, quote and escape links. All that they may have added can go, as the
 * check tells whether what is left is whole.
 * @param {string} text
 */
const bare = (text) =>
  text
    .normalize("NFKC")
    .replace(/\[[^\][]*\](?=\(http)/g, "")
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\w#/.+-]/g, "")
    .replace(/(\/\w{6})\+(?=\d+\/)/g, "$1#/review/");

/**
 * Each such link of a text, once. It refuses them all if one cannot be read.
 * @param {string} text @returns {Received[]}
 */
export function readSent(text) {
  const [, ...parts] = bare(text).split(START);
  /** @type {Map<string, Received>} */
  const found = new Map();
  for (let n = 0; n < parts.length; n += 2) {
    const one = readOne(/** @type {Kind} */ (parts[n]), parts[n + 1]);
    found.set(one.text, one);
    if (found.size > MOST_REVIEWS) throw tooMany();
  }
  return [...found.values()];
}

export const damaged = () =>
  new Refusal(t("This link is cut short or damaged. Ask for it again, and copy all of it."));
const tooMany = () => new Refusal(t("These are too many links to open together."));

/** @type {(kind: Kind, rest: string) => Received} */
function readOne(kind, rest) {
  const tooLarge = new Refusal(t("This link holds more than the game takes."));
  const version = Number(/^(\d+)\//.exec(rest)?.[1]);
  if (version > VERSION) {
    throw new Refusal(
      t("This link was made by a newer release of the game. Open it on the site that it names."),
    );
  }
  const [text = "", board = "", data = "", check] = WHOLE.exec(rest) ?? [];
  if (text.length > LONGEST_LINK) throw tooLarge;
  const puzzle = check === checkOf(`${kind}/${board}${data}/`) && readLinkText(board);
  if (!puzzle) throw damaged();
  try {
    const sent = readData(data, puzzle);
    if (isTooLarge(kind, text, sent)) throw tooLarge;
    const isSound =
      areMoves(puzzle, sent.moves) && (kind === "work" || wins(puzzle, timelineOf(sent.moves)));
    if (isSound) return { ...sent, kind, text };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw damaged();
}

/**
 * Of the page that shows them: one player's work, or reviews of one board.
 * @param {Received[]} all
 */
export function addressOf(all) {
  const [{ kind, puzzle }] = all;
  if (all.length > 1 && all.some((one) => one.kind === "work"))
    throw new Refusal(t("Open links with work one at a time."));
  if (all.some((one) => boardId(one.puzzle) !== boardId(puzzle)))
    throw new Refusal(t("These reviews are not all of the same board."));
  const address = `#/${kind}/${all.map(({ text }) => text).join("+")}`;
  if (address.length > LONGEST_ADDRESS) throw tooMany();
  return address;
}
