// The one board component. A page links board.css, gives the host a size, and may also use:
//   timeline.js  EMPTY, canUndo, canRedo, isTimeline, positionOf, reduce, timelineWith
//   rules.js     review        words.js    whyNot, place
//   answer.js    mend, wrongMarks, lastRight
//   spots.js     marksOf, loopLinks        picture.js  picture
// The board announces its own moves, errors and win. A key or "pad" event that it uses is cancelled
// and stopped; all others bubble: ?, R, Start, a D-pad step off its edge, and Escape or B with
// nothing to cancel.

/** @import {Board, Options} from "./types.js" */

/** @type {(host: HTMLElement, options: Pick<Options, "puzzle"> & Partial<Options>) => Board} */
export function createBoard(host, options) {
  throw new Error(`the view is not written yet: ${host.id} ${options.label}`);
}
