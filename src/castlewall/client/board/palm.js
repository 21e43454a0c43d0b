// Tells a palm from a finger, for someone who draws with a pen.

/** In pixels. Some screens call every finger this wide, so it counts only beside a pen. */
const PALM_WIDTH = 40;
/** Long enough to think between two strokes. */
const PEN_IN_USE_MS = 120_000;

let penSeen = -Infinity;

/** @param {PointerEvent} event */
export function notePen({ pointerType, timeStamp }) {
  if (pointerType === "pen") penSeen = timeStamp;
}

/** @param {PointerEvent} event */
export const mayBePalm = ({ pointerType, timeStamp, width, height }) =>
  pointerType === "touch" &&
  timeStamp - penSeen < PEN_IN_USE_MS &&
  Math.max(width, height) > PALM_WIDTH;
