// The setter's drafts, each one record in the browser.

import { namesUnder, Stored } from "../../platform/storage.js";
/** @import {Cell, Link, Puzzle} from "../../board/types.js" */
import { isPuzzle } from "../../play/games.js";

/** @typedef {{puzzle: Puzzle, walls: readonly Link[], locked: readonly Cell[]}} Draft `walls` is the setter's loop. */
/** @typedef {Draft & {edited: number, past?: Draft[]}} SavedDraft `past` is for Undo, oldest first. */

export const DRAFTS = "draft/";

/** All of the game shares a few megabytes of storage. */
const UNDO_LETTERS = 40_000;

/** Says no, or throws. @param {SavedDraft} draft */
export const isDraft = (draft) =>
  draft.edited >= 0 &&
  [draft, ...(draft.past ?? [])].every(({ puzzle, walls, locked }) =>
    isPuzzle(puzzle, [...walls.flat(), ...locked]),
  );

/** @type {(draft: Draft) => Draft} */
export const bare = ({ puzzle, walls, locked }) => ({ puzzle, walls, locked });

/** @type {(id: string) => Stored<SavedDraft>} */
export const draftAt = (id) => new Stored(DRAFTS + id, isDraft);

/** The latest step of Undo is saved with it, and as many more as fit. @param {string} id @param {Draft} draft @param {Draft[]} [history] */
export function saveDraft(id, draft, history = []) {
  let [kept, letters] = [0, 0];
  while (kept < history.length && letters < UNDO_LETTERS) {
    letters += JSON.stringify(history.at(-++kept)).length;
  }
  const past = history.slice(history.length - kept);
  draftAt(id).update(() => ({ ...draft, past, edited: Date.now() }));
}

const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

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
