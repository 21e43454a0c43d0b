// A solve's time and help, in words.

/** @import {HelpKind, Save} from "../saves/types.js" */
import { listed, t, tn } from "../platform/words.js";

/** @type {Record<HelpKind, (count: number) => string>} */
const USED = {
  hint: (count) => tn("{count} hint", "{count} hints", count),
  nudge: (count) => tn("{count} nudge", "{count} nudges", count),
  check: (count) => tn("{count} check", "{count} checks", count),
  walkthrough: (count) => tn("{count} walkthrough", "{count} walkthroughs", count),
  other: (count) => tn("{count} use of help", "{count} uses of help", count),
};

/** As in "2 hints and 1 nudge"; "" for none. @param {Save["help"]} used */
export function helpWords(used) {
  const counts = /** @type {[HelpKind, number][]} */ (Object.entries(used));
  return listed(counts.map(([kind, count]) => USED[kind](count)));
}

/** @param {string} time "" where there is no clock @param {Save["help"]} used */
export function solvedWords(time, used) {
  const help = helpWords(used);
  if (!help)
    return time ? t("Solved in {time} with no help.", { time }) : t("Solved with no help.");
  return time
    ? t("Solved in {time} with {help}.", { time, help })
    : t("Solved with {help}.", { help });
}
