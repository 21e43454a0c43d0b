// Where a board lies in its picture.

/** @typedef {[number, number]} Point As shares of the picture's width and height. */
/** @typedef {Point[]} Corners Clockwise from the top left. */

/** Until a person moves them. @type {Corners} */
export const ROUGH = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];

/**
 * The point that lies so far across and down a board that is seen in perspective.
 * @type {(corners: Corners, across: number, down: number) => Point}
 */
export function placeIn([[x0, y0], [x1, y1], [x2, y2], [x3, y3]], across, down) {
  const [bendX, bendY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const g = (bendX * (y3 - y2) - (x3 - x2) * bendY) / area;
  const k = ((x1 - x2) * bendY - bendX * (y1 - y2)) / area;
  const depth = g * across + k * down + 1 || 1;
  return [
    (x0 + (x1 - x0 + g * x1) * across + (x3 - x0 + k * x3) * down) / depth,
    (y0 + (y1 - y0 + g * y1) * across + (y3 - y0 + k * y3) * down) / depth,
  ];
}
