/** @import {Kept} from "../../saves/types.js" */
import { ask } from "../../platform/engine.js";
import { language } from "../../platform/words.js";
import { keepGame } from "../../saves/games.js";
import { joinNames } from "../../saves/merge.js";
import { COLLECTION } from "../../saves/opened-boards.js";
import { readBoardLink } from "../../saves/plain-links.js";
import { withhold } from "../../widgets/withheld-wall.js";

/**
 * What the operation `open` gives. A plain link needs no engine, and its answers are counted later.
 * @type {(text: string, index: number | undefined, signal: AbortSignal) => Promise<any>}
 */
export async function readOpened(text, index, signal) {
  const puzzle = readBoardLink(text.trim());
  if (!puzzle) return ask("open", { text, index }, { signal });
  return { puzzle, verdict: "uncounted", walls: [], locks: [], others: 0 };
}

/** Keep what was read. Any progress made before stays. @param {any} opened @returns {Kept} */
export function keepOpened(opened) {
  const { puzzle, notes, verdict, solution } = opened;
  const kept = keepGame(COLLECTION, opened);
  const counted = ["unknown", "uncounted"].includes(verdict) ? {} : { verdict, solution };
  kept.save({
    puzzle: joinNames(kept.now.puzzle, puzzle),
    ...(notes && { notes, language }),
    ...counted,
  });
  withhold(kept.id, opened);
  return kept;
}
