// How the coach solves a draft, so that a setter sees whether an intended step can be bypassed.

/** @import {Link, Puzzle} from "../../board/types.js" */
/** @import {Step} from "../../coach/types.js" */
/** @import {Finding} from "./findings.js" */
import { premisesOf } from "../../coach/slides.js";
import { NAMES } from "../../coach/techniques.js";
import { ask } from "../../platform/engine.js";
import { t, tn } from "../../platform/words.js";

/** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Finding[]>} */
export async function outlineFindings(puzzle, signal) {
  /** @type {{order: Link[][], key_steps: {at: number, step: Step}[]}} */
  const { order, key_steps: keys } = await ask("outline", { puzzle }, { signal });
  // A step that draws no wall is numbered at the wall that it leads to.
  const wallAfter = (/** @type {number} */ at) => order.slice(at).flat().slice(0, 1);
  const labels = keys.map(({ at }, n) => ({ links: wallAfter(at), text: `${n + 1}` }));
  const whole = {
    name: t("The order of solving"),
    text: tn(
      "Pale wall is found first, and dark wall last. {count} key step is numbered.",
      "Pale wall is found first, and dark wall last. {count} key steps are numbered.",
      keys.length,
    ),
    highlight: { order, labels: labels.filter(({ links }) => links.length) },
  };
  const steps = keys.map(({ at, step }, n) => ({
    name: `${n + 1}. ${NAMES[step.rule]}`,
    text: step.text,
    highlight: { ...premisesOf(step), order: order.slice(0, at), conclusion: step.conclusion },
  }));
  return [whole, ...steps];
}
