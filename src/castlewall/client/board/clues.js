// Draws the clues, and the alarms on whatever breaks a rule.

/** @import {Pen} from "./canvas.js" */
/** @import {Clue, Puzzle, Review} from "./types.js" */
import { disc, svg } from "./canvas.js";
import { cellSpot, cluesOf } from "./spots.js";

const ARROW = "M0-29l14 24h-9.5v33h-9v-33h-9.5z";
const TURNS = { up: 0, right: 90, down: 180, left: 270 };

/** @type {(pen: Pen, puzzle: Puzzle, review: Review | null, dimFinished: boolean) => void} */
export function drawClues(pen, puzzle, review, dimFinished) {
  const broken = new Set();
  for (const { fault, cell } of review?.mistakes ?? []) {
    if (!cell || fault === "loose-end") continue;
    if (fault === "branch") pen.path("alarms", cellSpot(cell), disc(38), "branch");
    else broken.add(cellSpot(cell));
  }
  for (const [spot, clue] of cluesOf(puzzle)) {
    const dimmed = dimFinished && !review?.won && review?.finished.has(spot);
    const state = broken.has(spot) ? "broken" : dimmed ? "finished" : "";
    const says = clue.arrow ? `${clue.arrow.direction}-${clue.arrow.number}` : "";
    pen.piece("clues", spot, `${clue.colour} ${says} ${state}`, () => [
      svg("rect", { class: "plinth", x: -43, y: -39, width: 86, height: 86, rx: 13 }),
      svg("rect", { class: "tile", x: -43, y: -43, width: 86, height: 86, rx: 13 }),
      ...inscription(clue),
    ]);
  }
  for (const spot of broken) {
    pen.piece("alarms", spot, "badge", () => [
      svg("circle", { cx: 41, cy: -41, r: 16 }),
      svg("path", { d: "M41-49v8m0 8v0" }),
    ]);
  }
}

/** The arrow stands beside the number or lies above it, as in print. @param {Clue} clue */
function inscription({ arrow }) {
  if (!arrow) return [];
  const digits = `${arrow.number}`;
  const upright = TURNS[arrow.direction] % 180 === 0;
  const size = (upright ? 66 : 56) - (upright ? 10 : 3) * (digits.length - 1);
  const [x, y] = upright ? [-14, 0] : [0, 15];
  // Longer numbers are set narrow rather than small.
  const textLength = upright ? 52 : Math.min(29 * digits.length, 74);
  const narrow = digits.length > 1 && { textLength, lengthAdjust: "spacingAndGlyphs" };
  const transform = `translate(${upright ? "25 0" : "0 -23"}) rotate(${TURNS[arrow.direction]})`;
  return [
    svg("text", { x, y: y + 0.36 * size, "font-size": size, ...narrow }, digits),
    svg("path", { d: ARROW, transform }),
  ];
}
