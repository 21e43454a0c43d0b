// The board in words, for the line beside it and for a screen reader.

/** @import {Action, Cell, Clue, Mistake, Puzzle, Review, Sheet, Spot} from "./types.js" */
import { inspect } from "./rules.js";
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

export const place = (/** @type {Cell} */ [row, column]) => `row ${row + 1}, column ${column + 1}`;

const links = (count = 0) => `${count} link${count === 1 ? "" : "s"}`;
const sideOf = (/** @type {number} */ mark) => (mark === INSIDE ? "inside" : "outside");

/** @type {(mistake: Mistake, closed: boolean) => string} */
function sentence({ fault, cell, has, needs }, closed) {
  const at = cell && place(cell);
  switch (fault) {
    case "branch":
      return `The wall branches at ${at}.`;
    case "stray-pieces":
      return closed
        ? "A loop is closed, but there are stray pieces: the wall must be one loop."
        : "";
    case "too-much-wall":
    case "too-little-wall":
      return `The clue at ${at} needs ${links(needs)} and has ${has}.`;
    case "white-outside":
      return `The white clue at ${at} is outside the wall.`;
    case "black-inside":
      return `The black clue at ${at} is inside the wall.`;
    default:
      return "";
  }
}

/**
 * What is wrong, to show beside the board; "" for a win, or a wall that is merely unfinished.
 * @param {Review} review
 */
export function whyNot({ mistakes, closed }) {
  const all = mistakes.map((mistake) => sentence(mistake, closed)).filter(Boolean);
  const more = all.length > 2 ? [`${all.length - 2} more to mend.`] : [];
  return [...all.slice(0, 2), ...more].join(" ");
}

/** @type {(puzzle: Puzzle, sheet: Sheet, clue: Clue) => string} */
export function rayWords(puzzle, sheet, clue) {
  if (!clue.arrow) {
    const side = {
      white: "Ends inside the wall",
      black: "Ends outside the wall",
      grey: "Only blocks the way",
    };
    return side[clue.colour];
  }
  const { drawn, free } = inspect(puzzle, sheet, clue);
  return `Has ${drawn.length}, needs ${clue.arrow.number}, can still get ${free.length}`;
}

/** @type {(puzzle: Puzzle, sheet: Sheet, cell: Spot) => string} */
export function cellWords(puzzle, sheet, cell) {
  const clue = cluesOf(puzzle).get(cell);
  const sides = (/** @type {string} */ name, /** @type {number} */ mark) => {
    const found = Object.entries(TOWARDS).filter(([, side]) => sheet.get(cell + side) === mark);
    return found.length ? `${name} ${found.map(([direction]) => direction).join(" and ")}` : "";
  };
  const corner = sheet.get(cell - ROW - 1);
  const facts = [
    clue && `${clue.colour} clue`,
    clue?.arrow && `${clue.arrow.number} ${clue.arrow.direction}`,
    sheet.has(cell) && "crossed out",
    sides("wall", WALL),
    sides("no wall", CROSS),
    corner && `top left corner ${sideOf(corner)}`,
  ];
  return `${place(placeOf(cell))}: ${facts.filter(Boolean).join(", ") || "empty"}`;
}

/** @type {(before: Sheet, after: Sheet) => Spot[]} */
export function changedSpots(before, after) {
  if (before === after) return [];
  const gone = [...before.keys()].filter((spot) => !after.has(spot));
  return [...gone, ...[...after.keys()].filter((spot) => before.get(spot) !== after.get(spot))];
}

/** @type {Partial<Record<Action["type"], string>>} */
const DONE = {
  undo: "Undone.",
  redo: "Redone.",
  rewind: "Gone back.",
  clear: "Board cleared.",
  try: "Trial started.",
  keep: "Trial kept.",
  drop: "Trial dropped.",
};

/** @type {(action: Action, before: Sheet, after: Sheet) => string} */
export function moveWords({ type }, before, after) {
  const changed = changedSpots(before, after);
  const each = (/** @type {Spot} */ spot) => changeWords(spot, before.get(spot), after.get(spot));
  const told = changed.length > 3 ? [`${changed.length} changes.`] : changed.map(each);
  return [DONE[type] ?? "", ...told].join(" ").trim();
}

/** @type {(spot: Spot, was?: number, mark?: number) => string} */
function changeWords(spot, was = NONE, mark = NONE) {
  const what = `${(mark || was) === WALL ? "Wall" : "Cross"} ${mark ? "drawn" : "rubbed out"}`;
  if (isLink(spot)) return `${what} from ${linkOf(spot).map(place).join(" to ")}.`;
  const at = place(placeOf(spot));
  if (isCell(spot)) return `${what} at ${at}.`;
  return `Top left corner of ${at} ${mark ? `marked ${sideOf(mark)}` : "unmarked"}.`;
}
