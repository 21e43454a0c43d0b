// The draft in hand, with its Undo. Every change is saved at once.

/** @import {Draft, SavedDraft, Symmetry} from "../../play/drafts.js" */
import { draftAt, saveDraft } from "../../play/drafts.js";

/** @typedef {ReturnType<typeof openDraft>} CurrentDraft */

/** @type {(draft: Draft) => Draft} */
const bare = ({ puzzle, walls, locked, added = [] }) => ({ puzzle, walls, locked, added });

/** @type {(one: Draft, other: Draft) => boolean} */
const alike = (one, other) => JSON.stringify(bare(one)) === JSON.stringify(bare(other));

/** @param {string} id @param {SavedDraft} first @param {AbortSignal} signal */
export function openDraft(id, first, signal) {
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @param {Draft} draft */
  function show(draft) {
    current.draft = draft;
    for (const listener of listeners) listener();
  }

  /** @param {Draft} draft */
  function save(draft) {
    saveDraft(id, draft, current);
    show(draft);
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  function travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(current.draft);
    save(draft);
  }

  const current = {
    id,
    draft: bare(first),
    past: first.past ?? [],
    future: /** @type {Draft[]} */ ([]),
    symmetry: first.symmetry ?? "off",
    /** @param {Draft} draft */
    change(draft) {
      if (alike(draft, current.draft)) return;
      current.future = [];
      travel([draft], current.past);
    },
    undo: () => travel(current.past, current.future),
    redo: () => travel(current.future, current.past),
    /** @param {Symmetry} symmetry */
    setSymmetry(symmetry) {
      current.symmetry = symmetry;
      save(current.draft);
    },
    /** Called now too. @param {() => void} listener */
    follow(listener) {
      listeners.push(listener);
      listener();
    },
  };
  draftAt(id).watch(() => {
    const theirs = draftAt(id).read();
    if (!theirs || alike(theirs, current.draft)) return;
    current.past.push(current.draft);
    current.symmetry = theirs.symmetry ?? "off";
    show(bare(theirs));
  }, signal);
  return current;
}
