// What the engine found in a draft, as sentences, each with what it lights on the board.

/** @import {Cell, Highlight, Link, Marks, Solution} from "../../board/types.js" */
import { loopLinks } from "../../board/spots.js";
import { plural } from "../../platform/dom.js";

/**
 * docs/workshop.md tells what each part holds.
 * @typedef {object} Analysis
 * @property {"unique" | "multiple" | "none" | "unknown"} verdict
 * @property {Solution | null} solution
 * @property {Solution | null} other
 * @property {Link[]} differences
 * @property {string[]} unknown
 * @property {(Marks & {undecided: number, grade: Grade | null, opening: Link[], hardest: {tier: string, cells: Cell[], links: Link[]} | null}) | null} deduction
 * @property {Marks | null} shared
 * @property {Cell[] | null} clash
 * @property {{clues: Cell[], numbers: Cell[], colours: Cell[]} | null} spare
 *
 * @typedef {{tier: string, bottlenecks: number, what_ifs: number}} Grade
 * @typedef {{name: string, text: string, highlight: Highlight}} Finding
 */

const VERDICTS = {
  unique: "One answer",
  multiple: "Several answers",
  none: "No answer",
  unknown: "Answers not counted in time",
};
/** @type {Record<string, string>} */
const PARTS = {
  verdict: "the number of answers",
  shared: "all the shared links",
  clash: "the smallest clash",
  deduction: "all that deduction reaches",
  spare: "all that could go",
};

/** @param {Analysis} analysis */
export function verdictWords({ verdict, deduction }) {
  const grade = deduction?.grade;
  if (!grade) return VERDICTS[verdict];
  const counts = [
    grade.bottlenecks && plural(grade.bottlenecks, "bottleneck"),
    grade.what_ifs && plural(grade.what_ifs, "what-if"),
  ].filter(Boolean);
  return `${VERDICTS[verdict]} · ${grade.tier} tier${counts.length ? ` (${counts.join(", ")})` : ""}`;
}

/** @param {Analysis} analysis */
export const unknownWords = ({ unknown }) =>
  unknown.length
    ? `Not found in time: ${new Intl.ListFormat("en-GB").format(unknown.map((part) => PARTS[part]))}.`
    : "";

/** The first is the one that is shown unless another is chosen. @param {Analysis} analysis @returns {Finding[]} */
export function findingsOf({
  verdict,
  solution,
  other,
  differences,
  shared,
  clash,
  deduction,
  spare,
}) {
  /** @type {Finding[]} */
  const found = [];
  /** @type {(name: string, text: string, highlight: Highlight) => unknown} */
  const add = (name, text, highlight) => found.push({ name, text, highlight });
  const walls = loopLinks(solution ?? []);
  const spares = Object.entries(spare ?? {}).filter(([, cells]) => cells.length);
  for (const [kind, cells] of spares) {
    add(
      `Spare ${kind}`,
      cells.length > 1 ? `Any one of ${cells.length} could go.` : "One could go.",
      { cells },
    );
  }
  if (spare && !spares.length) add("Nothing could go", "Every clue, number and colour counts.", {});
  if (verdict === "unique")
    add("The answer", `${plural(walls.length, "link")}.`, { conclusion: { walls } });
  if (shared) {
    const [always, never] = [shared.walls?.length ?? 0, shared.gaps?.length ?? 0];
    const text = always + never ? `${always} always wall, ${never} never.` : "None yet.";
    add("Shared links", text, { conclusion: shared });
  }
  if (other) {
    add("Two answers", `They differ in ${plural(differences.length, "link")}.`, {
      conclusion: { walls },
      second: loopLinks(other),
    });
  }
  if (clash) {
    const text =
      clash.length > 1
        ? `These ${clash.length} clues cannot all hold.`
        : clash.length
          ? "This clue cannot hold."
          : "No loop fits on this board.";
    add("The clash", text, { contradiction: { cells: clash } });
  }
  if (deduction) {
    const { undecided, opening, hardest } = deduction;
    const text = undecided
      ? `It draws ${plural(deduction.walls?.length ?? 0, "link")}, and leaves ${undecided} open.`
      : "It finishes the board.";
    add("Deduction", text, {
      conclusion: { walls: deduction.walls, gaps: undecided ? deduction.gaps : [] },
    });
    if (opening.length)
      add("The opening", `${plural(opening.length, "link")} to draw first.`, {
        conclusion: { walls: opening },
      });
    if (hardest) add("The hardest step", `A ${hardest.tier}.`, hardest);
  }
  return found;
}
