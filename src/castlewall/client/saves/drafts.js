// The setter's drafts, each one record in the browser. Open starts them and Book prints them.

/** @import {Cell, Link, Puzzle} from "../board/types.js" */
/** @import {StoredById} from "../platform/storage.js" */
import { fields, isAmount, listOf, oneOf, optional } from "../platform/shapes.js";
import { savedById } from "../platform/storage.js";
import { idBeside, newId } from "./ids.js";
import { isPuzzle } from "./save.js";
import { SHORT } from "./spelling.js";

/**
 * @typedef {object} Draft
 * @property {Puzzle} puzzle
 * @property {readonly Link[]} walls The setter's loop.
 * @property {readonly Cell[]} locked
 * @property {readonly Cell[]} [added] Clues that Finish put there, and the setter has not changed.
 *
 * @typedef {"off" | "half" | "quarter" | "mirror"} Symmetry
 *
 * @typedef {object} Editing
 * @property {Draft[]} [past] For Undo, oldest first.
 * @property {Symmetry} [symmetry] Of the placing of clues.
 *
 * @typedef {Draft & Editing & {edited: number}} SavedDraft
 */

/** All of the game shares a few megabytes of storage. */
const UNDO_LETTERS = 15_000;

/** @param {Draft} draft */
const isDraft = ({ puzzle, walls, locked, added = [] }) =>
  isPuzzle(puzzle, [...walls.flat(), ...locked, ...added]) && walls.every(joinsNeighbours);

/** @param {Link} link */
const joinsNeighbours = ([a, b]) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

const hasEditing = fields({
  edited: isAmount,
  past: optional(listOf(isDraft)),
  symmetry: optional(oneOf("off", "half", "quarter", "mirror")),
});

/** @param {SavedDraft} draft */
export const isSavedDraft = (draft) => isDraft(draft) && hasEditing(draft);

/** @type {StoredById<SavedDraft>} */
const drafts = savedById({
  name: "drafts",
  spelling: SHORT,
  shape: isSavedDraft,
  importId(theirs, id) {
    const ours = drafts.at(id).read();
    return ours ? idBeside(ours, theirs, id) : id;
  },
  join: (ours) => ours,
});

export const draftAt = drafts.at;

/**
 * The latest step of Undo is saved with it, and as many more as fit.
 * @param {string} id @param {Draft} draft @param {Editing} editing
 */
export function saveDraft(id, draft, { past = [], symmetry } = {}) {
  let [kept, letters] = [0, 0];
  while (kept < past.length && letters < UNDO_LETTERS) {
    letters += JSON.stringify(SHORT.write(past.at(-++kept))).length;
  }
  const editing = { past: past.slice(past.length - kept), symmetry, edited: Date.now() };
  draftAt(id).update(() => ({ ...draft, ...editing }));
}

/** The last edited comes first. */
export const allDrafts = () => drafts.all().sort((a, b) => b.edited - a.edited);

/** Gives its id. @param {Draft} draft */
export function newDraft(draft) {
  const id = newId();
  saveDraft(id, draft);
  return id;
}
