// The draft in hand, with its Undo. Every change is saved at once.

/** @import {Draft, SavedDraft, Symmetry} from "../../saves/drafts.js" */
import { alike, onChange, state } from "../../platform/state.js";
import { draftAt, saveDraft } from "../../saves/drafts.js";
import { tellSideEffect } from "../../shell/notices.js";

/** @typedef {ReturnType<typeof openDraft>} CurrentDraft */
/** @typedef {{draft: Draft, past: Draft[], future: Draft[], symmetry: Symmetry}} InHand */

/** @type {(draft: Draft) => Draft} */
const bare = ({ puzzle, walls, locked, added = [] }) => ({ puzzle, walls, locked, added });

/** @param {string} id @param {SavedDraft} first @param {AbortSignal} signal */
export function openDraft(id, first, signal) {
  const { past = [], symmetry = "off" } = first;
  const now = state(/** @type {InHand} */ ({ draft: bare(first), past, future: [], symmetry }));

  /** @param {(now: InHand) => Partial<InHand> | false} change */
  function save(change) {
    const changes = change(now.get());
    if (!changes) return;
    now.set({ ...now.get(), ...changes });
    saveDraft(id, now.get().draft, now.get());
  }

  /** Another tab's edit is one more step of Undo here. @param {SavedDraft} [theirs] */
  function take(theirs) {
    const { draft, past, future } = now.get();
    if (!theirs || alike(bare(theirs), bare(draft))) return;
    const { symmetry = "off" } = theirs;
    now.set({ draft: bare(theirs), past: [...past, draft], future, symmetry });
  }
  onChange(() => draftAt(id).read(), take, signal);

  return {
    id,
    get draft() {
      return now.get().draft;
    },
    get symmetry() {
      return now.get().symmetry;
    },
    canUndo: () => now.get().past.length > 0,
    canRedo: () => now.get().future.length > 0,
    change: (/** @type {Draft} */ next) =>
      save(
        ({ draft, past }) =>
          !alike(bare(next), bare(draft)) && { draft: next, past: [...past, draft], future: [] },
      ),
    undo: () =>
      save(
        ({ draft, past, future }) =>
          past.length > 0 && {
            draft: past[past.length - 1],
            past: past.slice(0, -1),
            future: [draft, ...future],
          },
      ),
    redo: () =>
      save(
        ({ draft, past, future: [next, ...future] }) =>
          Boolean(next) && { draft: next, past: [...past, draft], future },
      ),
    setSymmetry: (/** @type {Symmetry} */ symmetry) => save(() => ({ symmetry })),
  };
}

/**
 * An edit has taken more than was asked. The offer to take it back goes with the next edit.
 * @param {CurrentDraft} current @param {Draft} before @param {string} words
 */
export const tellOfLoss = (current, before, words) =>
  tellSideEffect(
    words,
    () => current.change(before),
    () => current.draft,
  );
