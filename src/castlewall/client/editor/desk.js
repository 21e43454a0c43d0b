// The draft in hand, with its Undo. Every change is saved at once.

/** @import {Draft} from "./drafts.js" */
/** @import {Symmetry} from "./edits.js" */
import { draftAt, saveDraft } from "./drafts.js";

/** @typedef {ReturnType<typeof createDesk>} Desk */

/** Undo outlives a test-play, though not the tab. @type {Map<string, {past: Draft[], future: Draft[], symmetry: Symmetry}>} */
const memories = new Map();

/** @param {Draft} draft */
const textOf = ({ puzzle, walls, locked }) => JSON.stringify([puzzle, walls, locked]);

/** @param {string} id @param {Draft} first @param {AbortSignal} signal */
export function createDesk(id, first, signal) {
  const memory = memories.get(id) ?? { past: [], future: [], symmetry: "off" };
  memories.set(id, memory);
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
    show(saveDraft(id, draft));
  }

  const desk = {
    id,
    memory,
    draft: first,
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
    show(theirs);
  }, signal);
  return desk;
}
