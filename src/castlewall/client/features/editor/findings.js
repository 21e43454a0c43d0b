// What the engine found in a draft, as sentences, each with what it lights on the board.

/** @import {Cell, Highlight, Link, Marks, Solution} from "../../board/types.js" */
/** @import {Rating} from "../../saves/types.js" */
import { loopLinks } from "../../board/spots.js";
import { place } from "../../board/words.js";
import { difficultyWords } from "../../coach/difficulty.js";
import { listed, t, tn } from "../../platform/words.js";

/**
 * docs/workshop.md tells what each part holds.
 * @typedef {object} Analysis
 * @property {"unique" | "multiple" | "none" | "unknown"} verdict
 * @property {Solution | null} solution
 * @property {Solution | null} other
 * @property {Link[]} differences
 * @property {string[]} unknown
 * @property {(Marks & Reach) | null} deduction
 * @property {Marks | null} shared
 * @property {Cell[] | null} clash
 * @property {Record<keyof typeof SPARES, Cell[]> | null} spare
 *
 * @typedef {object} Reach How far deduction gets.
 * @property {number} undecided
 * @property {Link[]} opening
 * @property {{cells: Cell[], links: Link[]} | null} hardest
 *
 * @typedef {{name: string, text: string, highlight: Highlight}} Finding
 */

const MOST_NAMED = 3;
const VERDICTS = {
  unique: t("One answer"),
  multiple: t("Several answers"),
  none: t("No answer"),
  unknown: t("Answers not counted in time"),
};
/** @type {Record<string, string>} */
const PARTS = {
  verdict: t("the number of answers"),
  shared: t("all the shared links"),
  clash: t("the smallest clash"),
  deduction: t("all that deduction reaches"),
  spare: t("all that could go"),
};
const SPARES = {
  clues: t("Spare clues"),
  numbers: t("Spare numbers"),
  colours: t("Spare colours"),
};

/** A place holds a comma of its own. @param {readonly Cell[]} cells */
export const placesWords = (cells) =>
  cells.length > 2 ? cells.map(place).join("; ") : listed(cells.map(place));

/** @param {Analysis} analysis @param {Rating | null} rating */
export const verdictWords = ({ verdict }, rating) =>
  rating ? `${VERDICTS[verdict]} · ${difficultyWords(rating)}` : VERDICTS[verdict];

/** @param {{techniques: string[]}} rating with their names */
export const techniquesWords = ({ techniques }) =>
  t("Techniques, the hardest first: {techniques}.", { techniques: techniques.join(" · ") });

/** @param {Analysis} analysis */
export const unknownWords = ({ unknown }) =>
  t("Not found in time: {parts}.", { parts: listed(unknown.map((part) => PARTS[part])) });

/**
 * The first is shown unless another is chosen.
 * @param {Analysis} analysis @returns {Finding[]}
 */
export function findingsOf(analysis) {
  const { spare, clash, deduction } = analysis;
  return [
    ...(spare ? spareFindings(spare) : []),
    ...answerFindings(analysis),
    ...(clash
      ? [finding(t("The clash"), clashWords(clash), { contradiction: { cells: clash } })]
      : []),
    ...(deduction ? deductionFindings(deduction) : []),
  ];
}

/** @type {(name: string, text: string, highlight: Highlight) => Finding} */
const finding = (name, text, highlight) => ({ name, text, highlight });

/** @param {NonNullable<Analysis["spare"]>} spare */
function* spareFindings(spare) {
  const kinds = /** @type {(keyof typeof SPARES)[]} */ (Object.keys(SPARES));
  const some = kinds.filter((kind) => spare[kind].length);
  for (const kind of some) {
    const cells = spare[kind];
    const text =
      cells.length > 1
        ? t("Any one of {count} could go.", { count: cells.length })
        : t("One could go.");
    yield finding(SPARES[kind], text, { cells });
  }
  if (!some.length) {
    yield finding(t("Nothing could go"), t("Every clue, number and colour counts."), {});
  }
}

/** @param {Analysis} analysis */
function* answerFindings({ verdict, solution, other, differences, shared }) {
  const walls = loopLinks(solution ?? []);
  if (verdict === "unique") {
    const text = tn("{count} link.", "{count} links.", walls.length);
    yield finding(t("The answer"), text, { conclusion: { walls } });
  }
  if (shared) {
    const [always, never] = [shared.walls?.length ?? 0, shared.gaps?.length ?? 0];
    const text =
      always + never
        ? t("{always} always wall, {never} never.", { always, never })
        : t("None yet.");
    yield finding(t("Shared links"), text, { conclusion: shared });
  }
  if (other) {
    const count = differences.length;
    const text = tn("They differ in {count} link.", "They differ in {count} links.", count);
    yield finding(t("Two answers"), text, { conclusion: { walls }, second: loopLinks(other) });
  }
}

/** @param {Cell[]} cells */
function clashWords(cells) {
  const values = { count: cells.length, places: placesWords(cells) };
  if (!cells.length) return t("No loop fits on this board.");
  if (cells.length === 1) return t("The clue at {places} cannot hold.", values);
  if (cells.length > MOST_NAMED) return t("These {count} clues cannot all hold.", values);
  return t("These {count} clues cannot all hold: {places}.", values);
}

/** @param {Marks & Reach} deduction */
function* deductionFindings({ walls = [], gaps, undecided, opening, hardest }) {
  const reach = tn(
    "It draws {count} link, and leaves {undecided} open.",
    "It draws {count} links, and leaves {undecided} open.",
    walls.length,
    { undecided },
  );
  yield undecided
    ? finding(t("Deduction"), reach, { conclusion: { walls, gaps } })
    : finding(t("Deduction"), t("It finishes the board."), { conclusion: { walls } });
  if (opening.length) {
    const text = tn("{count} link to draw first.", "{count} links to draw first.", opening.length);
    yield finding(t("The opening"), text, { conclusion: { walls: opening } });
  }
  if (hardest) yield finding(t("The hardest step"), t("Where deduction works hardest."), hardest);
}
