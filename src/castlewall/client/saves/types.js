// What is kept of a board. Only the type checker loads this file.

/** @import {Puzzle, Solution, Timeline} from "../board/types.js" */

/**
 * What the generator is asked for.
 * @typedef {{width: number, height: number, difficulty: number, grey: boolean,
 *   symmetry?: string | null, theme?: string | null, technique?: string | null}} Recipe
 */

/**
 * A board as the server hands it over.
 * @typedef {object} Dealt
 * @property {Puzzle} puzzle
 * @property {Solution | null} [solution]
 * @property {"unique" | "multiple" | "none" | "unknown" | "uncounted"} [verdict] Unique unless
 *   told.
 * @property {Rating} [rating]
 * @property {string[]} [notes] What was said when it was read.
 * @property {string} [language] Of the notes.
 */

/** @typedef {{difficulty: number, techniques: string[]}} Rating The hardest technique is first. */

/** @typedef {"hint" | "nudge" | "check" | "walkthrough" | "other"} HelpKind Other: not recorded. */
/** @typedef {Partial<Record<HelpKind, number>>} Help How often each kind was used. */

/**
 * Why an attempt is unranked.
 * @typedef {"reloaded" | "left" | "clock-jumped" | "suspended" | "paused" | "help" | "unreachable"
 *   | "too-fast" | "late" | "removed" | "unlinked"} Cause
 */

/**
 * @typedef {object} Progress
 * @property {Timeline} timeline
 * @property {Help} help
 * @property {number} seconds Spent with the board in view, until it was solved.
 * @property {boolean} solved Stays true after Undo. A new move, or a replay, ends it.
 * @property {boolean} [paused]
 * @property {number} played When it was last dealt, chosen or drawn on.
 * @property {Partial<Recipe>} [recipe] What free play was asked for.
 * @property {import("./solves/moves.js").Moves | null} [moves] Of the solve under way.
 * @property {number} [solve] The `when` of its latest solve. Only a replay leads to another.
 * @property {number} [sitting] Counts the replays, each of which has a clock of its own.
 * @property {number} [replayed] Until a replay is won, how many steps came before it.
 */

/** @typedef {Dealt & Progress} Save */

/**
 * What a finish tells of a solve.
 * @typedef {object} Win
 * @property {number} seconds
 * @property {Help} help
 * @property {string} [review] The id of its review, while that is kept.
 * @property {number | null} [beaten] The best time before it, if it is a personal best.
 */

/**
 * Where a board and its progress are kept: in storage, or for as long as a page shows them. All
 * that it gives can be followed.
 * @typedef {object} Kept
 * @property {string} id
 * @property {Save} now
 * @property {(change: Partial<Save>) => void} save
 * @property {(timeline: Timeline, isNewStep: boolean) => void} move The move that first wins
 *   writes the solve. Undo and Redo make no new step.
 * @property {() => Win | undefined} solve That of the win that it holds.
 * @property {() => void} replay An empty board, which Undo takes back, and a fresh clock. No help
 *   is given back.
 * @property {() => number} seconds On the board's one clock.
 * @property {(seconds: number) => void} spend Adds the seconds that have just passed.
 * @property {() => void} close Its clock has stopped in this tab.
 * @property {() => void} forget
 */

export {};
