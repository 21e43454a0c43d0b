// What a page, its game and its parts say to each other. Only the type checker loads this file.

/** @import {Action, Board, Cell, Highlight, Position, Puzzle} from "../board/types.js" */
/** @import {Judgement, Solution, Timeline} from "../board/types.js" */
/** @import {Child, Drawn} from "../platform/dom.js" */
/** @import {HelpKind, Kept, Save, Win} from "../saves/types.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {ShowPanel} from "../widgets/panel.js" */

/**
 * What has been done on a board. A shared board has a history of its own kind.
 * @typedef {object} History
 * @property {() => Timeline} timeline
 * @property {(action: Action) => Timeline} perform The same timeline if nothing changed.
 * @property {(step: "undo" | "redo") => boolean} can
 * @property {() => unknown} lastMove Another value after each move of this player's.
 * @property {() => Save["help"]} help
 * @property {(kind: HelpKind) => void} countHelp
 * @property {boolean} [isShared]
 */

/**
 * What a kind of board has to say about its game.
 * @typedef {object} Terms
 * @property {History} [history]
 * @property {() => boolean | Promise<boolean>} [mayHelp] Asked before any help is given.
 * @property {() => Promise<boolean>} [mayPause]
 * @property {() => boolean} [runsUnseen] Whether the clock counts time out of view.
 * @property {boolean} [startsAtOnce] Its clock does not wait for a newcomer's first move.
 * @property {() => unknown} [onWin] On the move that first solves it; may be async.
 */

/**
 * A board, its timeline, its clock and its help. It has no DOM, and all of it can be followed.
 * @typedef {History & {
 *   kept: Kept,
 *   puzzle: Puzzle,
 *   position: () => Position,
 *   judged: () => Judgement,
 *   isWon: () => boolean,
 *   lastWin: () => unknown,
 *   solve: () => Win,
 *   seconds: () => number,
 *   isPaused: () => boolean,
 *   begin: () => void,
 *   togglePause: () => Promise<void>,
 *   countAnswers: () => Promise<void>,
 *   allowHelp: () => Promise<boolean>,
 *   answer: () => Promise<Solution>,
 *   replay: () => void,
 * }} Game `allowHelp` comes before any help. It throws a `Refusal` on a board without exactly one
 *   answer, and is false if the player thought better of it. `begin` starts a clock that waits.
 */

/** @typedef {{text: string, offer?: Command, highlight?: Highlight}} Said */

/**
 * What every part is given. It is also a `Page`, so a route can return it as it is.
 * @typedef {object} Play
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => void} shown Places the focus.
 * @property {Game} game
 * @property {Board} board Moves go through its `dispatch`, which announces them.
 * @property {AbortSignal} signal Aborted when the screen is left.
 * @property {() => "cross" | "link"} tap What a tap does.
 * @property {boolean} offersTap Whether its page wants the Tap switch in view.
 * @property {() => Cell | null} selected
 * @property {(text: string, more?: Omit<Said, "text">) => void} say Until the player's next move.
 * @property {ShowPanel} showPanel Until the player's next move, unless told.
 */

/**
 * It is drawn again when the state that it read changes. So one that listens for keys reads the
 * state only in the functions that it hands to `h`.
 * @typedef {Drawn | ((play: Play) => Drawn | Child[])} Part
 */

/**
 * @typedef {object} Parts
 * @property {string} title
 * @property {string} [look] A class, for the page's own stylesheet.
 * @property {"cross" | "link"} [tap] Until the player chooses. Link shows the Tap switch too.
 * @property {Part[]} header
 * @property {Part[]} [overBoard]
 * @property {Part[]} [status] Stays in view over the notes.
 * @property {Part[]} notes Under whatever is said of the last move. With the key comes the welcome.
 * @property {Part[]} switches
 * @property {Part[]} tools
 * @property {Part} [finish] Takes the room of the notes and switches.
 */

export {};
