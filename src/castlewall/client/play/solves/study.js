// Asks the coach what was there to be seen at each stall of a solve.

/** @import {Nudge} from "../coach/types.js" */
/** @import {Wait} from "./pace.js" */
/** @import {RecentSolve} from "./recent.js" */

import { marksOf } from "../../board/spots.js";
import { positionOf } from "../../board/timeline.js";
import { ask } from "../../platform/engine.js";
import { timelineOf } from "./moves.js";
import { noteStalls } from "./summaries.js";

/**
 * The techniques go into the solve's summary, which outlasts its moves.
 * @type {(id: string, solve: RecentSolve, stalls: Wait[], signal: AbortSignal) => Promise<Nudge[]>}
 */
export async function study(id, { puzzle, moves, unique }, stalls, signal) {
  /** @type {Nudge[]} */
  const advice = [];
  for (const { at } of unique ? stalls : []) {
    const { sheet, beforeTrial } = positionOf(timelineOf(moves, at));
    advice.push(await ask("nudge", { puzzle, ...marksOf(beforeTrial ?? sheet) }, { signal }));
  }
  noteStalls(
    id,
    advice.flatMap(({ kind, rule }) => (kind === "step" && rule) || []),
  );
  return advice;
}
