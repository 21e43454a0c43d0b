// The board in words, for the line beside it and for a screen reader.

/** @import {Action, Cell, Clue, Mistake, Position, Puzzle} from "./types.js" */
/** @import {Judgement, Sheet, Spot} from "./types.js" */

import { sentences, t, tn, withCommas } from "../platform/words.js";
import { inspect, judge, namedMistakes } from "./rules.js";
import {
  CROSS,
  cluesOf,
  INSIDE,
  isCell,
  isLink,
  linkOf,
  NONE,
  placeOf,
  ROW,
  TOWARDS,
  WALL,
} from "./spots.js";

/** @param {Cell} cell */
export const place = ([row, column]) =>
  t("row {row}, column {column}", { row: row + 1, column: column + 1 });

/** @param {Mistake & {cell: Cell}} mistake */
function mistakeWords({ fault, cell, has = 0, needs = 0 }) {
  const values = { place: place(cell), has };
  switch (fault) {
    case "branch":
      return t("The wall branches at {place}.", values);
    case "stray-pieces":
      return t(
        "A loop is closed, but there are stray pieces: the wall must be one loop. See {place}.",
        values,
      );
    case "too-much-wall":
    case "too-little-wall":
      return tn(
        "The clue at {place} needs {count} link and has {has}.",
        "The clue at {place} needs {count} links and has {has}.",
        needs,
        values,
      );
    case "white-outside":
      return t("The white clue at {place} is outside the wall.", values);
    default:
      return t("The black clue at {place} is inside the wall.", values);
  }
}

/**
 * What is wrong, to show beside the board; "" for a win, or a wall that is merely unfinished.
 * @param {Judgement} judgement
 */
export function whyNot(judgement) {
  const all = namedMistakes(judgement);
  // Every kind of fault is named, before any is named twice.
  const firsts = all.filter((each) => each === all.find(({ fault }) => fault === each.fault));
  const named = [...new Set([...firsts, ...all])].slice(0, Math.max(firsts.length, 2));
  const more = all.length - named.length;
  return sentences(
    ...named.map(mistakeWords),
    more && tn("{count} more to mend.", "{count} more to mend.", more),
  );
}

/**
 * Why wall cannot enter a cell.
 * @type {(puzzle: Puzzle, cell: Spot, tapLifts: boolean) => string}
 */
export function blockedWords(puzzle, cell, tapLifts) {
  const at = { place: place(placeOf(cell)) };
  if (cluesOf(puzzle).has(cell))
    return t("The clue at {place} is in the way: wall never enters a clue.", at);
  return tapLifts
    ? t("The cross at {place} is in the way. Tap it to lift it.", at)
    : t("The cross at {place} is in the way. A long press, a right click or X lifts it.", at);
}

const WITHOUT_NUMBER = {
  white: t("Ends inside the wall"),
  black: t("Ends outside the wall"),
  grey: t("Only blocks the way"),
};

/** @type {Partial<Record<Mistake["fault"], string>>} */
const WRONG_SIDE = {
  "white-outside": t("It is outside the wall, and must be inside."),
  "black-inside": t("It is inside the wall, and must be outside."),
};

/** @type {(puzzle: Puzzle, position: Position, clue: Clue) => string} */
export function rayWords(puzzle, position, clue) {
  const faults = judge(puzzle, position).mistakes.filter(({ cell }) => cell === clue.cell);
  const side = faults.map(({ fault }) => WRONG_SIDE[fault]).find(Boolean);
  if (!clue.arrow) return side ?? WITHOUT_NUMBER[clue.colour];
  const { drawn, free } = inspect(puzzle, position.sheet, clue);
  const counts = { has: drawn.length, needs: clue.arrow.number, free: free.length };
  return sentences(side, t("Has {has}, needs {needs}, can still get {free}", counts));
}

const CLUES = { white: t("white clue"), grey: t("grey clue"), black: t("black clue") };
/** @type {Record<string, string>} */
const DIRECTIONS = { up: t("up"), down: t("down"), left: t("left"), right: t("right") };

/**
 * The sides of a cell that have this mark, or "".
 * @type {(sheet: Sheet, cell: Spot, mark: number) => string}
 */
const sidesWith = (sheet, cell, mark) =>
  Object.entries(TOWARDS)
    .filter(([, side]) => sheet.get(cell + side) === mark)
    .map(([direction]) => DIRECTIONS[direction])
    .reduce((sides, side) => (sides ? t("{sides} and {side}", { sides, side }) : side), "");

/**
 * Assistive software relies on the form of these.
 * @type {(puzzle: Puzzle, sheet: Sheet, cell: Spot) => string}
 */
export function cellWords(puzzle, sheet, cell) {
  const { colour, arrow } = cluesOf(puzzle).get(cell) ?? {};
  const [walls, gaps] = [WALL, CROSS].map((mark) => sidesWith(sheet, cell, mark));
  const corner = sheet.get(cell - ROW - 1);
  const facts = [
    colour && CLUES[colour],
    arrow && t("{number} {direction}", { ...arrow, direction: DIRECTIONS[arrow.direction] }),
    sheet.has(cell) && t("crossed out"),
    walls && t("wall {sides}", { sides: walls }),
    gaps && t("no wall {sides}", { sides: gaps }),
    corner && (corner === INSIDE ? t("top left corner inside") : t("top left corner outside")),
  ].filter(Boolean);
  return t("{place}: {facts}", {
    place: place(placeOf(cell)),
    facts: withCommas(...facts) || t("empty"),
  });
}

/** @type {(before: Sheet, after: Sheet) => Spot[]} */
export function changedSpots(before, after) {
  if (before === after) return [];
  const gone = [...before.keys()].filter((spot) => !after.has(spot));
  return [...gone, ...[...after.keys()].filter((spot) => before.get(spot) !== after.get(spot))];
}

/** @type {Partial<Record<Action["type"], string>>} */
const DONE = {
  undo: t("Undone."),
  redo: t("Redone."),
  rewind: t("Gone back."),
  clear: t("Board cleared."),
  try: t("Trial started."),
  keep: t("Trial kept."),
  drop: t("Trial dropped."),
};

/** @type {(action: Action, before: Sheet, after: Sheet) => string} */
export function moveWords({ type }, before, after) {
  const changed = changedSpots(before, after);
  const told =
    changed.length > 3
      ? [tn("{count} change.", "{count} changes.", changed.length)]
      : changed.map((spot) => changeWords(spot, before.get(spot), after.get(spot)));
  return sentences(DONE[type], ...told);
}

/** @type {(spot: Spot, was?: number, mark?: number) => string} */
function changeWords(spot, was = NONE, mark = NONE) {
  if (isLink(spot)) {
    const [from, to] = linkOf(spot).map(place);
    if (mark === WALL) return t("Wall drawn from {from} to {to}.", { from, to });
    if (mark) return t("Cross drawn from {from} to {to}.", { from, to });
    if (was === WALL) return t("Wall rubbed out from {from} to {to}.", { from, to });
    return t("Cross rubbed out from {from} to {to}.", { from, to });
  }
  const at = { place: place(placeOf(spot)) };
  if (isCell(spot))
    return mark ? t("Cross drawn at {place}.", at) : t("Cross rubbed out at {place}.", at);
  if (mark === INSIDE) return t("Top left corner of {place} marked inside.", at);
  if (mark) return t("Top left corner of {place} marked outside.", at);
  return t("Top left corner of {place} unmarked.", at);
}
