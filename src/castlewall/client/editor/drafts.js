// The setter's drafts, each one record in the browser.

/** @import {Cell, Link, Puzzle} from "../board/types.js" */
import { isPuzzle } from "../play/games.js";
import { namesUnder, Stored } from "../shell/storage.js";

/** @typedef {{puzzle: Puzzle, walls: readonly Link[], locked: readonly Cell[]}} Draft `walls` is the setter's loop. */
/** @typedef {Draft & {edited: number}} SavedDraft */

export const DRAFTS = "draft/";

/** Says no, or throws. @param {SavedDraft} draft */
export const isDraft = ({ puzzle, walls, locked, edited }) =>
  isPuzzle(puzzle, [...walls.flat(), ...locked]) && edited >= 0;

/** @type {(id: string) => Stored<SavedDraft>} */
export const draftAt = (id) => new Stored(DRAFTS + id, isDraft);

/** @param {string} id @param {Draft} draft */
export const saveDraft = (id, draft) =>
  draftAt(id).update(() => ({ ...draft, edited: Date.now() }));

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The last edited comes first. */
export function allDrafts() {
  const drafts = namesUnder(DRAFTS).flatMap((id) => {
    const draft = draftAt(id).read();
    return draft ? { id, ...draft } : [];
  });
  return drafts.sort((a, b) => b.edited - a.edited);
}

/** Start a draft from this board, and go to it. @param {Puzzle} puzzle @param {readonly Link[]} [walls] */
export function editCopy(puzzle, walls = []) {
  const id = newId();
  saveDraft(id, { puzzle, walls, locked: [] });
  location.hash = `#/editor/${id}`;
}

/** Where two browsers have edited one draft, both versions are kept. @param {string} id @param {SavedDraft} theirs */
export function importDraft(id, theirs) {
  const ours = draftAt(id).read();
  const name = ours && ours.edited !== theirs.edited ? `${id}-${theirs.edited.toString(36)}` : id;
  draftAt(name).update((kept = theirs) => kept);
}
