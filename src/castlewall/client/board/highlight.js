// Draws what is pointed at: a clue's ray, and the coach's premises, suppositions and conclusion.

/** @import {Pen} from "./canvas.js" */
/** @import {Cell, Clue, Highlight, Places, Puzzle, Sheet, Spot} from "./types.js" */
import { along, disc, square } from "./canvas.js";
import { drawFigure } from "./figure.js";
import { inspect } from "./rules.js";
import {
  cellSpot,
  cluesOf,
  cornerSpot,
  isCell,
  isLink,
  linkOf,
  linkSpot,
  onBoard,
  placeOf,
  sheetOf,
  TOWARDS,
  WALL,
} from "./spots.js";
import { drawSketch } from "./walls.js";

/** As many as order.css has. */
const SHADES = 6;
const LIGHTNING = "m9-31l-28 36h16l-6 26 28-36h-16z";
const PADLOCK = "m-52 30h4v-6a10 10 0 0 1 20 0v6h4v22h-28zm10 0h8v-6a4 4 0 0 0-8 0z";
const TILE = "m-33-48h66q15 0 15 15v66q0 15-15 15h-66q-15 0-15-15v-66q0-15 15-15z";

/** @type {(places: Places) => Spot[]} */
const spotsOf = ({ cells = [], links = [], corners = [] }) => [
  ...cells.map(cellSpot),
  ...links.map(linkSpot),
  ...corners.map(cornerSpot),
];

/** @type {(spots: Spot[]) => Cell[]} */
const cellsAt = (spots) => spots.flatMap((spot) => (isLink(spot) ? linkOf(spot) : [placeOf(spot)]));

/**
 * The cells that show it: one clue and one thing that it leads to, all of those, and everything.
 * @type {(highlight: Highlight) => Record<"first" | "main" | "all", Cell[]>}
 */
export function cellsOf(highlight) {
  const { contradiction = {}, rays = [], conclusion = {}, tried = {}, used = {} } = highlight;
  const { second = [], labels = [], crossed = [], region = [], named } = highlight;
  const clues = rays.map(cellSpot);
  const found = [
    ...spotsOf(contradiction),
    ...sheetOf(conclusion).keys(),
    ...sheetOf(tried).keys(),
    ...sheetOf(highlight.would ?? {}).keys(),
  ];
  const links = [...labels.flatMap((label) => label.links), ...crossed, ...second];
  const main = [...found, ...clues, ...spotsOf(highlight), ...(named ? [cellSpot(named)] : [])];
  const rest = [...links.map(linkSpot), ...region.map(cornerSpot), ...sheetOf(used).keys()];
  return {
    first: cellsAt([...found.slice(0, 1), ...clues.slice(0, 2)]),
    main: cellsAt(main),
    all: cellsAt([...main, ...rest]),
  };
}

/**
 * The ground round a corner, as far as it is on the board.
 * @type {(puzzle: Puzzle, corner: Cell) => string}
 */
function patch({ width, height }, [row, column]) {
  const [left, up, right, down] = [column, row, width - column, height - row].map((room) =>
    room ? 50 : 0,
  );
  return `m${-left} ${-up}h${left + right}v${up + down}h${-left - right}z`;
}

/** @type {(pen: Pen, spot: Spot, look: string) => void} */
function glow(pen, spot, look) {
  if (isLink(spot)) return pen.path("halos", spot, along(spot), look);
  const shape = isCell(spot) ? TILE : disc(27);
  pen.path("glow", spot, shape, look);
  pen.path("rings", spot, shape, `lit ${look}`);
}

/** @type {(pen: Pen, puzzle: Puzzle, clue: Clue) => void} */
function lightRay(pen, puzzle, { cell, arrow }) {
  glow(pen, cellSpot(cell), "premise");
  if (!arrow) return;
  const step = 2 * TOWARDS[arrow.direction];
  for (let at = cellSpot(cell) + step; onBoard(puzzle, at); at += step) {
    pen.path("glow", at, square(50), "ray");
  }
}

/** @type {(pen: Pen, puzzle: Puzzle, sheet: Sheet, clue: Clue) => void} */
export function drawInspection(pen, puzzle, sheet, clue) {
  lightRay(pen, puzzle, clue);
  for (const link of inspect(puzzle, sheet, clue).free) pen.path("free", link, along(link));
}

/** @type {(pen: Pen, puzzle: Puzzle, sheet: Sheet, highlight: Highlight) => void} */
export function drawHighlight(pen, puzzle, sheet, highlight) {
  const {
    rays = [],
    region = [],
    supposed = {},
    conclusion = {},
    contradiction = {},
    second = [],
    locks = [],
    order = [],
  } = highlight;
  for (const corner of region) pen.path("region", cornerSpot(corner), patch(puzzle, corner));
  for (const cell of rays) {
    const clue = cluesOf(puzzle).get(cellSpot(cell));
    if (clue) lightRay(pen, puzzle, clue);
  }
  for (const spot of spotsOf(highlight)) glow(pen, spot, "premise");
  for (const [spot, mark] of sheetOf(supposed)) drawSketch(pen, spot, mark, "supposed");
  for (const [spot, mark] of sheetOf(highlight.would ?? {})) {
    if (mark === WALL) glow(pen, spot, "supposed");
    else pen.path("glow", spot, disc(25), "supposed");
    drawSketch(pen, spot, mark, "supposed");
  }
  for (const [spot, mark] of sheetOf(conclusion)) {
    if (mark === WALL) glow(pen, spot, "conclusion");
    else pen.path("glow", spot, disc(25), "conclusion");
    if (sheet.get(spot) !== mark) drawSketch(pen, spot, mark, "conclusion");
  }
  for (const spot of spotsOf(contradiction)) {
    glow(pen, spot, "contradiction");
    // On a clue it stands aside, or it would hide the number that is contradicted.
    const aside = cluesOf(puzzle).has(spot) ? "m46-36" : "";
    pen.path("alarms", spot, aside + LIGHTNING, "lightning");
  }
  for (const [step, links] of order.entries()) {
    const shade = `shade-${Math.floor((SHADES * step) / order.length)}`;
    for (const link of links.map(linkSpot)) pen.path("order", link, along(link), shade);
  }
  drawFigure(pen, sheet, highlight);
  for (const link of second.map(linkSpot)) pen.path("second", link, along(link));
  for (const cell of locks) pen.path("alarms", cellSpot(cell), PADLOCK, "padlock");
}
