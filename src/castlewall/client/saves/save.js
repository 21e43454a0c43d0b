// What the save of one board holds, and what can be told from it.

/** @import {Cell, Puzzle, Timeline} from "../board/types.js" */
/** @import {Shape} from "../platform/shapes.js" */
/** @import {Save} from "./types.js" */
import { judgeSheet } from "../board/rules.js";
import { loopLinks, sheetOf } from "../board/spots.js";
import { isTimeline, positionOf } from "../board/timeline.js";
import {
  fields,
  isAmount,
  isFlag,
  isText,
  listOf,
  oneOf,
  optional,
  someFields,
  tableOf,
  whole,
} from "../platform/shapes.js";
import { areMoves } from "./solves/moves.js";

const isArrow = fields({ direction: oneOf("up", "down", "left", "right"), number: whole(0, 4095) });
const hasPuzzleFields = fields({
  width: whole(1, 100),
  height: whole(1, 100),
  clues: listOf(fields({ colour: oneOf("white", "grey", "black"), arrow: optional(isArrow) })),
  title: optional(isText),
  author: optional(isText),
});

/**
 * Whether it is a puzzle with these cells. Says no, or throws.
 * @type {(puzzle: Puzzle, cells: readonly Cell[]) => unknown}
 */
export function isPuzzle(puzzle, cells) {
  const [isRow, isColumn] = [whole(0, puzzle.height - 1), whole(0, puzzle.width - 1)];
  const holds = (/** @type {Cell} */ [row, column]) => isRow(row) && isColumn(column);
  return (
    hasPuzzleFields(puzzle) && puzzle.clues.every(({ cell }) => holds(cell)) && cells.every(holds)
  );
}

export const isRecipe = someFields({
  width: whole(1),
  height: whole(1),
  difficulty: whole(1, 10),
  symmetry: optional(isText),
  theme: optional(isText),
  technique: optional(isText),
  grey: isFlag,
});

/**
 * The first two releases asked for a tier. This is about as hard as its boards were.
 * @param {Record<string, any>} recipe
 */
export function recipeByDifficulty({ tier = "bottleneck", symmetric, ...rest }) {
  const plain = 1 + Math.floor(Math.sqrt((rest.width ?? 8) * (rest.height ?? 8)) / 5);
  /** @type {Record<string, number>} */
  const difficulties = { direct: plain, bottleneck: plain + 1, "what-if": plain + 2, expert: 8 };
  const symmetry = rest.symmetry ?? (symmetric ? "half" : null);
  return { ...rest, difficulty: difficulties[tier], symmetry };
}

export const isHelp = tableOf(whole(), oneOf("hint", "nudge", "check", "walkthrough", "other"));
export const isCause = optional(
  oneOf(
    ...["reloaded", "left", "clock-jumped", "suspended", "paused", "help", "unreachable"],
    ...["too-fast", "late", "removed", "unlinked"],
  ),
);
/** A collection, a slash and a board's id. @type {Shape} */
export const isGameId = (id) =>
  /^(level-[1-8]|free|opened|packed|chart|practice|contest)\/[\w-]*$/.test(id);
/** As from `Date.now`. @type {Shape} */
export const isMoment = (time) => isAmount(time) && time <= 8.64e15;

const hasSaveFields = fields({
  paused: optional(isFlag),
  verdict: optional(oneOf("unique", "multiple", "none", "unknown", "uncounted")),
  rating: optional(fields({ difficulty: whole(1, 10), techniques: listOf(isText) })),
  notes: optional(listOf(isText)),
  help: isHelp,
  seconds: isAmount,
  solved: isFlag,
  played: isMoment,
  solve: optional(isMoment),
  sitting: optional(whole()),
  replayed: optional(whole()),
  recipe: optional(isRecipe),
});

/** @type {Shape} */
export const isSave = (save) =>
  hasSaveFields(save) &&
  isPuzzle(save.puzzle, save.solution ?? []) &&
  isTimeline(save.puzzle, save.timeline) &&
  (!save.moves || areMoves(save.puzzle, save.moves));

/** Hints trust the answer, so one from outside has to keep the rules. @param {Save} save */
export function hasTrueAnswer({ puzzle, solution }) {
  if (!solution) return true;
  const walls = loopLinks(solution);
  const joinsNeighbours = walls.every(([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]) === 1);
  return joinsNeighbours && judgeSheet(puzzle, sheetOf({ walls })).won;
}

/** @type {(puzzle: Puzzle, timeline: Timeline) => boolean} */
export const wins = (puzzle, timeline) => judgeSheet(puzzle, positionOf(timeline).sheet).won;

/**
 * Looking back over a solve with Undo leaves it solved. A new move after that is new work.
 * @type {(puzzle: Puzzle, timeline: Timeline) => boolean}
 */
export const endsInWin = (puzzle, timeline) =>
  wins(puzzle, timeline) || wins(puzzle, { ...timeline, at: timeline.steps.length });

/**
 * The player has moved or had help, and has not won. It is never dropped unasked.
 * @param {Save} save
 */
export const isUnfinished = ({ solved, timeline, help, solve, replayed = 0 }) =>
  !solved && (timeline.steps.length > replayed || (!solve && Object.keys(help).length > 0));
