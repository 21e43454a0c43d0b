// The draft in hand, with its Undo. Every change is saved at once.

/** @import {Draft, SavedDraft} from "./drafts.js" */
/** @import {Symmetry} from "./edits.js" */
import { bare, draftAt, saveDraft } from "./drafts.js";

/** @typedef {ReturnType<typeof createDesk>} Desk */

/** @param {Draft} draft */
const textOf = (draft) => JSON.stringify(bare(draft));

/** @param {string} id @param {SavedDraft} first @param {AbortSignal} signal */
export function createDesk(id, first, signal) {
  /** @type {{past: Draft[], future: Draft[], symmetry: Symmetry}} */
  const memory = { past: first.past ?? [], future: [], symmetry: "off" };
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @param {Draft} draft */
  function show(draft) {
    desk.draft = draft;
    for (const listener of listeners) listener();
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  function travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(desk.draft);
    saveDraft(id, draft, memory.past);
    show(draft);
  }

  const desk = {
    id,
    memory,
    draft: bare(first),
    /** @param {Draft} draft */
    change(draft) {
      if (textOf(draft) === textOf(desk.draft)) return;
      memory.future.length = 0;
      travel([draft], memory.past);
    },
    undo: () => travel(memory.past, memory.future),
    redo: () => travel(memory.future, memory.past),
    /** Called now too. @param {() => void} listener */
    follow(listener) {
      listeners.push(listener);
      listener();
    },
  };
  draftAt(id).watch(() => {
    const theirs = draftAt(id).read();
    if (!theirs || textOf(theirs) === textOf(desk.draft)) return;
    memory.past.push(desk.draft);
    show(bare(theirs));
  }, signal);
  return desk;
}
