// What the board and its callers say to each other. Only the type checker loads this file.
//
// A page links board.css, gives a host a size, calls createBoard in board.js, and may also use:
//   timeline.js  EMPTY, canUndo, canRedo, isTimeline, positionOf, reduce, timelineWith
//   rules.js     judgeSheet    words.js    whyNot, place
//   answer.js    mend, wrongMarks, lastRight
//   spots.js     marksOf, loopLinks        picture.js  picture        keys.js  keyOf
// The board announces its own moves, errors and win. A key or "pad" event that it uses is cancelled
// and stopped; all others bubble: ?, R, Start, a D-pad step off its edge, and Escape or B with
// nothing to cancel.

/** @typedef {readonly [number, number]} Cell Row and column, from 0. */
/** @typedef {readonly [number, number]} Corner Corner (r, c) is the top left of cell (r, c). */
/** @typedef {readonly [Cell, Cell]} Link */
/** @typedef {readonly Cell[]} Solution The loop's cells in order. */
/** @typedef {"up" | "down" | "left" | "right"} Direction */

/**
 * @typedef {object} Clue
 * @property {Cell} cell
 * @property {"white" | "grey" | "black"} colour
 * @property {{direction: Direction, number: number}} [arrow]
 */

/**
 * Never changed in place: what is worked out from a puzzle is remembered by its identity.
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {readonly Clue[]} clues
 * @property {string} [title]
 * @property {string} [author]
 */

/**
 * Things written on a board, as the server lists them.
 * @typedef {object} Marks
 * @property {readonly Link[]} [walls]
 * @property {readonly Link[]} [gaps] Crosses on links.
 * @property {readonly Cell[]} [crosses] Crosses on cells.
 * @property {readonly Corner[]} [inside]
 * @property {readonly Corner[]} [outside]
 */

/** @typedef {number} Spot A cell, link or corner as one number: see spots.js. */
/** @typedef {ReadonlyMap<Spot, number>} Sheet The mark on each spot that has one. */

/**
 * @typedef {object} Position
 * @property {Sheet} sheet
 * @property {Sheet | null} beforeTrial What dropping the trial goes back to; null outside a trial.
 */

/** @typedef {readonly number[] | "clear" | "try" | "keep" | "drop"} TimelineStep */

/**
 * Plain JSON. The steps from `at` on are those that Redo brings back.
 * @typedef {Readonly<{version: 1, steps: readonly TimelineStep[], at: number}>} Timeline
 */

/** @typedef {{type: "mend", link: Link, wall: boolean, lifts: boolean}} Mend Lifts a cross. */

/**
 * Each is one step of Undo, or none if it changes nothing.
 * - `stroke` draws through the cells, or rubs out if it starts along what it would draw.
 * - `corners` moves the first on from none to inside to outside, and marks the others alike.
 * - `cross` crosses the cells out, or uncrosses them if the first is crossed. It passes over clues.
 * - `write` puts marks down whatever was there, and `erase` takes them off.
 * - With `follows`, those two go on to draw what they force: see forced.js.
 * - `clear` wipes the board.
 * - `try` starts a trial, which `keep` or `drop` ends; `rewind` is many Undos at once.
 * @typedef {{type: "stroke", cells: readonly Cell[], gaps?: boolean, follows?: true}
 *   | {type: "corners", corners: readonly Corner[]}
 *   | {type: "cross", cells: readonly Cell[], follows?: true}
 *   | {type: "clear-cell", cell: Cell}
 *   | {type: "clear-corner", corner: Corner}
 *   | {type: "write" | "erase", marks: Marks}
 *   | {type: "rewind", at: number}
 *   | {type: "undo" | "redo" | "clear" | "try" | "keep" | "drop"}
 *   | Mend} Action
 */

/**
 * The same faults, in the same order, as castlewall.rules finds.
 * @typedef {object} Mistake
 * @property {"no-wall" | "enters-clue" | "branch" | "loose-end" | "stray-pieces" | "too-much-wall"
 *   | "too-little-wall" | "white-outside" | "black-inside"} fault
 * @property {Cell | null} cell
 * @property {number} [has] For a count: the links on the ray.
 * @property {number} [needs] For a count: the clue's number.
 */

/**
 * @typedef {object} Judgement
 * @property {boolean} won
 * @property {boolean} closed Some piece of the wall is a closed loop.
 * @property {readonly Mistake[]} mistakes
 * @property {ReadonlySet<Spot>} finished Clues that ask for nothing more.
 * @property {ReadonlyMap<Spot, Spot>} strands For each cell with wall, the oldest of its piece.
 * @property {readonly Spot[]} strays Beside a closed loop, the other pieces, by their oldest cells.
 */

/**
 * @typedef {{cells?: readonly Cell[], links?: readonly Link[], corners?: readonly Corner[]}} Places
 */

/** @typedef {{links: readonly Link[], text: string}} Label An amount of wall. */

/**
 * What the coach or the editor points at. Its own cells, links and corners are lit as premises.
 * @typedef {Places & {
 *   rays?: readonly Cell[],
 *   region?: readonly Corner[],
 *   used?: Marks,
 *   labels?: readonly Label[],
 *   crossed?: readonly Link[],
 *   counted?: readonly Cell[],
 *   named?: Cell | null,
 *   supposed?: Marks,
 *   tried?: Marks,
 *   would?: Marks,
 *   conclusion?: Marks,
 *   contradiction?: Places,
 *   second?: readonly Link[],
 *   locks?: readonly Cell[],
 *   order?: readonly (readonly Link[])[],
 * }} Highlight `rays` are named by their clues' cells; `second` is another answer; `order` is
 *   the wall of each step of a solve, shaded from first to last;
 *   a line is
 *   walked over the `crossed` links; `tried` is the part of `supposed` that must be in view;
 *   `would` is a conclusion that holds only if the supposition does.
 */

/**
 * Takes over taps and keys. The cursor always shows; arrow keys move it unless `onKey` takes them.
 * @typedef {object} Editor
 * @property {(cell: Cell, how: {secondary: boolean}) => void} onTap Also Space, Enter and pad A.
 *   Secondary is a right click, a long press or pad Y.
 * @property {(event: KeyboardEvent, cell: Cell) => boolean} onKey True if the key was used.
 * @property {(from: Cell, direction: Direction) => void} [onSwipe] Without it, drags draw wall.
 */

/**
 * @typedef {object} Options
 * @property {Puzzle} puzzle
 * @property {Timeline} timeline Setting it does not call `onChange`.
 * @property {"cross" | "link"} tap What a tap on an empty cell does.
 * @property {"wall" | "gap" | "corner"} tool What drags and taps write.
 * @property {boolean} followsForced
 * @property {boolean} dimFinished
 * @property {boolean} colourStrands
 * @property {boolean} shadeSides
 * @property {boolean} readOnly It can still be explored, panned and zoomed.
 * @property {boolean} judge Whether errors and the win are shown. True unless told.
 * @property {boolean} shortcuts Whether Z, Y and the like work from anywhere on the page. True
 *   unless told; a page with several boards turns it off.
 * @property {Highlight | null} highlight
 * @property {boolean} rulers Whether rows and columns are numbered. On a clipped board they are.
 * @property {Editor | null} editor
 * @property {string} label Its name for a screen reader.
 * @property {(timeline: Timeline, judgement: Judgement, action: Action) => void} onChange After
 *   each
 *   action that changed the timeline, whoever dispatched it.
 * @property {((action: Action) => Timeline) | null} perform Carries out actions in the reducer's
 *   place, where something else owns the timeline.
 * @property {boolean} shared Others draw on it too, so a new timeline puts nothing away.
 * @property {((pen: import("./canvas.js").Pen) => void) | null} overlay Draws more on each frame.
 * @property {() => void} onCursor When it has moved.
 * @property {(cell: Cell | null) => void} onSelect
 * @property {(words: string) => void} onInspect A clue's ray in words; "" when it is put away.
 * @property {(words: string) => void} onBlocked Why a stroke was stopped; "" once that is past.
 */

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {Timeline} timeline Read only, like the next four.
 * @property {Position} position
 * @property {Judgement} judgement
 * @property {Cell} cursor
 * @property {Cell | null} selected
 * @property {(options: Partial<Options>) => void} set
 * @property {(action: Action) => boolean} dispatch Whether anything changed. Works when read-only.
 * @property {() => boolean} clearCell Clears the selected cell, or else what is under the cursor.
 * @property {(cell: Cell) => void} moveCursor Also pans, to bring it into view.
 * @property {(cell: Cell) => void} reveal Pans alone.
 * @property {(highlight: Highlight) => void} bringIntoView Pans, and zooms out for as long as there
 *   is a highlight: to all of it if that can be read, and at least to a clue and its conclusion.
 * @property {() => void} focus
 * @property {() => void} destroy
 */

export {};
