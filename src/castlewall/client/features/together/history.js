// The history of a shared board: this player's moves go through the replica, and others' come
// from it.

/** @import {Puzzle, Timeline} from "../../board/types.js" */
/** @import {History} from "../../play/types.js" */
/** @import {Replica} from "./replica.js" */
import { writeOf } from "../../board/spots.js";
import { EMPTY, positionOf, reduce } from "../../board/timeline.js";
import { changedSpots } from "../../board/words.js";
import { distinct, state } from "../../platform/state.js";
import { writesOf } from "./writes.js";

/**
 * @param {Puzzle} puzzle @param {Replica} replica
 * @param {{isOpen: () => boolean, onOvertaken: () => void}} room
 * @returns {History}
 */
export function sharedHistory(puzzle, replica, { isOpen, onOvertaken }) {
  const lastMove = state({});
  /** All that is shown, as one step. @type {Timeline} */
  let shown = EMPTY;

  function timeline() {
    const { sheet } = replica.shown;
    if (changedSpots(positionOf(shown).sheet, sheet).length) {
      shown = { ...EMPTY, steps: [writesOf(sheet)], at: 1 };
    }
    return shown;
  }

  return {
    isShared: true,
    timeline,
    lastMove: lastMove.get,
    perform(action) {
      const [{ type }, before] = [action, timeline()];
      if (!isOpen()) return before;
      if (type === "undo" || type === "redo") {
        if (replica.can(type) && !replica.takeBack(type)) onOvertaken();
      } else {
        const { sheet } = positionOf(reduce(puzzle, before, action));
        const changed = changedSpots(positionOf(before).sheet, sheet);
        const writes = changed.map((spot) => writeOf(spot, sheet.get(spot)));
        const kind = type === "mend" ? "hint" : type === "clear" ? type : "draw";
        if (writes.length) replica.play(kind, writes);
      }
      if (timeline() !== before) lastMove.set({});
      return shown;
    },
    can: replica.can,
    help: () => distinct(() => replica.shown.help),
    // A hint is counted by the move that it makes.
    countHelp: (kind) => kind === "hint" || replica.play(kind, []),
  };
}
