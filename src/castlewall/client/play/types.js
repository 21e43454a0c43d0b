// What a page and its play screen say to each other. Only the type checker loads this file.

/** @import {Board, Puzzle, Solution, Timeline} from "../board/types.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Child} from "../platform/dom.js" */

/**
 * A board as the server hands it over.
 * @typedef {object} Dealt
 * @property {Puzzle} puzzle
 * @property {Solution | null} [solution]
 * @property {"unique" | "multiple" | "none" | "unknown"} [verdict] Unique unless told.
 * @property {import("./difficulty.js").Rating} [rating]
 * @property {string[]} [notes] What was said when it was read.
 * @property {string} [language] Of the notes.
 */

/** @typedef {"hint" | "nudge" | "check" | "walkthrough"} HelpKind */

/**
 * @typedef {object} Progress
 * @property {Timeline} timeline
 * @property {Partial<Record<HelpKind, number>>} help How often each kind was used.
 * @property {number} seconds Spent with the board in view, until it was solved.
 * @property {boolean} solved Stays true after Undo. A new move, or a replay, ends it.
 * @property {boolean} [paused]
 * @property {number} played When it was last dealt, chosen or drawn on.
 * @property {Partial<import("./recipe.js").Recipe>} [recipe] What free play was asked for.
 * @property {import("./solves/moves.js").Moves | null} [moves] Of the solve under way.
 * @property {string | null} [review] Set once its win is counted: the review's id, or "" for none.
 * @property {string} [link] The address, from its #, by which it was last opened.
 */

/** @typedef {Dealt & Progress} Save */

/**
 * A board and its progress: see games.js.
 * @typedef {object} Game
 * @property {string} id
 * @property {Save} now
 * @property {(change: Partial<Save>) => void} save
 * @property {(seconds: number) => void} spend Adds the seconds that have just passed.
 * @property {(seconds: number) => void} countWin Into the figures, and keeps it for a review.
 * @property {() => void} close Its clock has stopped in this tab.
 * @property {(onChange: () => void, signal: AbortSignal) => void} watch Hears other tabs.
 * @property {() => void} forget
 */

/**
 * What stands beside a won board, in place of the usual words.
 * @typedef {object} Finish
 * @property {string} [heading]
 * @property {Element} [picture] Shown over the heading, where there is room.
 * @property {Child[]} [content] Follows the time and the help used.
 * @property {Command[]} actions The first is the primary one, and takes the focus.
 */

/**
 * A board that others draw on too. Its timeline is one step, and its page keeps the history.
 * @typedef {object} Shared
 * @property {NonNullable<import("../board/types.js").Options["perform"]>} perform
 * @property {(step: "undo" | "redo") => boolean} can
 */

/**
 * @typedef {object} PlayOptions
 * @property {string} title
 * @property {string} [eyebrow] A line over the title.
 * @property {Command} up The way back to the list. Escape and pad B take it too.
 * @property {string} [note] Stands beside the board in place of the key to the clues.
 * @property {"cross" | "link"} [tap] Until the player chooses. Cross unless told.
 * @property {"board" | "cell"} [clearing] Clear board, or Clear cell and Restart. Read once.
 * @property {boolean | (() => number)} [clock] None, or seconds from a clock of the page's own.
 * @property {boolean} [share] True unless told.
 * @property {boolean} [together] Whether More has Play together. As `share` unless told.
 * @property {Shared} [shared] Read once.
 * @property {boolean} [review] False leaves Review and any personal best out of the finish.
 * @property {boolean} [help] False leaves out ? and the coach. Read once.
 * @property {() => boolean | Promise<boolean>} [mayHelp] Asked before any help is given.
 * @property {() => Promise<boolean>} [mayPause]
 * @property {(paused: boolean) => void} [onPause] For a clock of the page's own.
 * @property {() => Promise<Solution>} [fetchAnswer] For a game that came without its answer.
 * @property {Command} [command] One button beside the tap switch, such as New puzzle.
 * @property {() => Command[]} [menu] Heads the More menu.
 * @property {(play: Play) => unknown} [onWin] On the move that first solves it; may be async.
 * @property {(play: Play) => Finish | null} [finish] Asked whenever the finish is drawn: on a win,
 *   on opening a won board and after `set`. Replay unless told; null shows no finish.
 */

/**
 * It is also a `Page`, so a route can return it as it is.
 * @typedef {object} Play
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => void} shown
 * @property {boolean} paused
 * @property {boolean} isShared
 * @property {Board} board
 * @property {Game} game
 * @property {AbortSignal} signal Aborted when the screen is left.
 * @property {(changes: Partial<PlayOptions>) => void} set
 * @property {(listener: (byOthers?: boolean) => void) => void} onChange After a move, a replay,
 *   another tab's move or another player's.
 * @property {(words: string, offer?: Command) => void} say Beside the board, until the next move.
 * @property {(element: HTMLElement) => void} addNote Under the key, while nothing else is said.
 * @property {(command: Command) => HTMLElement} addTool A button in the row of Undo and Redo.
 * @property {(panel: HTMLElement | null, onClose?: () => void) => void} showPanel Takes the room of
 *   the words and the switches, and scrolls. With `onClose`, Escape and pad B put it away; that is
 *   called however it goes.
 * @property {() => Promise<boolean>} allowHelp Call before any help. Throws a `Refusal` on a board
 *   without exactly one answer; false if the player thought better of it.
 * @property {() => Promise<Solution>} answer Once help is allowed.
 * @property {(kind: HelpKind) => void} countHelp The finish says "with 2 hints and 1 nudge".
 * @property {() => void} replay An empty board and a fresh clock. No help is given back.
 */

export {};
