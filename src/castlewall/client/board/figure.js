// Draws an argument of the coach's: the marks that it uses, its amounts, the line it walks, and
// the ring round a cell that it names.

/** @import {Pen} from "./canvas.js" */
/** @import {Highlight, Label, Sheet, Spot} from "./types.js" */
import { svg } from "../platform/dom.js";
import { along, disc } from "./canvas.js";
import { CROSS, cellSpot, linkSpot, ROW, sheetOf, WALL, xOf, yOf } from "./spots.js";
import { drawNote } from "./walls.js";

/** The radius of the ring round a named cell. */
const RING = 54;
const LABEL_HEIGHT = 54;

/** From the corner on one side of a link to that on the other. */
const over = (/** @type {Spot} */ link) => (yOf(link) & 1 ? "m0-50v100" : "m-50 0h100");

/** @type {(pen: Pen, sheet: Sheet, highlight: Highlight) => void} */
export function drawFigure(pen, sheet, highlight) {
  const { used = {}, supposed = {}, conclusion = {}, would = {} } = highlight;
  const { labels = [], crossed = [], counted = [] } = highlight;
  const sketched = new Map([...sheetOf(supposed), ...sheetOf(would), ...sheetOf(conclusion)]);
  for (const [spot, mark] of sheetOf(used)) {
    if (mark === WALL) pen.path("halos", spot, along(spot), "premise");
    else if (sheet.has(spot)) pen.path("glow", spot, disc(24), "premise");
    else if (!sketched.has(spot)) drawNote(pen, spot, mark, mark === CROSS ? "used" : "");
  }
  const tried = sheetOf(highlight.tried ?? {});
  if (tried.size === 1)
    for (const spot of tried.keys()) pen.path("glow", spot, disc(48), "supposed");
  for (const link of crossed.map(linkSpot)) pen.path("walked", link, over(link));
  for (const cell of counted) pen.path("counted", cellSpot(cell), disc(30));
  const taken = new Set([...sheetOf(used).keys(), ...sketched.keys()]);
  const ringed = highlight.named ? cellSpot(highlight.named) : null;
  if (ringed !== null) pen.path("circled", ringed, disc(RING), "named");
  for (const label of labels) drawLabel(pen, label, taken, sheet, ringed);
}

/**
 * How far a label has to move to stand clear of the ring, and of its stroke.
 * @type {(ringed: Spot | null, spot: Spot, width: number) => number[]}
 */
function clearOf(ringed, spot, width) {
  if (ringed === null) return [0, 0];
  const [x, y] = [xOf, yOf].map((of) => 50 * (of(spot) - of(ringed)));
  const [gapX, gapY] = [Math.abs(x) - width / 2, Math.abs(y) - LABEL_HEIGHT / 2];
  const reach = RING + 11;
  if (Math.hypot(Math.max(gapX, 0), Math.max(gapY, 0)) >= reach) return [0, 0];
  return Math.abs(x) > Math.abs(y)
    ? [Math.sign(x) * (reach - gapX), 0]
    : [0, Math.sign(y) * (reach - gapY)];
}

/** @type {(pen: Pen, label: Label, taken: Set<Spot>, sheet: Sheet, ringed: Spot | null) => void} */
function drawLabel(pen, { links, text }, taken, sheet, ringed) {
  const spots = links.map(linkSpot);
  const onWall = spots.length === 1 && sheet.get(spots[0]) === WALL;
  if (!onWall) for (const link of spots) pen.path("stretch", link, shortened(link, spots));
  const shown = spots.filter(pen.shows);
  const middle = (/** @type {Spot} */ link) => Math.abs(2 * shown.indexOf(link) + 1 - shown.length);
  const inner = shown.toSorted((a, b) => middle(a) - middle(b));
  const corners = inner.flatMap((link) => {
    const aside = yOf(link) & 1 ? -ROW : 1;
    // At the edge of the view it would be cut off.
    return pen.shows(link + 3 * aside)
      ? [link + aside, link - aside]
      : [link - aside, link + aside];
  });
  const width = 26 + 26 * text.length;
  const free = onWall ? spots : [...inner, ...corners].filter((spot) => !taken.has(spot));
  const at =
    free.find((spot) => !clearOf(ringed, spot, width).some(Boolean)) ?? free[0] ?? corners[0];
  if (at === undefined) return;
  taken.add(at);
  const [right, down] = clearOf(ringed, at, width);
  const [left, top] = [right - width / 2, down - LABEL_HEIGHT / 2];
  // A piece is drawn anew only when its look changes.
  pen.piece("labels", at, `label amount-${text} moved-${right}-${down}`, (x, y) => [
    svg("rect", { x: x + left, y: y + top, width, height: LABEL_HEIGHT, rx: 20 }),
    svg("text", { x: x + right, y: y + down + 16 }, text),
  ]);
}

/**
 * A stretch stops short of its last cells, so that it stands apart from the next.
 * @type {(link: Spot, stretch: Spot[]) => string}
 */
function shortened(link, stretch) {
  const flat = !(xOf(link) & 1);
  const [before, after] = [-2, 2].map((by) =>
    stretch.includes(link + by * (flat ? 1 : ROW)) ? 50 : 24,
  );
  return flat ? `m${-before} 0h${before + after}` : `m0 ${-before}v${before + after}`;
}
