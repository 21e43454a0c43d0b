// How many answers a reading has. The engine is asked in a way that does not tell them.

/** @import {Puzzle} from "../../../board/types.js" */
import { h } from "../../../platform/dom.js";
import { ask } from "../../../platform/engine.js";
import { Refusal } from "../../../platform/refusal.js";
import { anySignal } from "../../../platform/signals.js";
import { follow, state } from "../../../platform/state.js";
import { t } from "../../../platform/words.js";
import { puzzleText } from "../../../saves/opened-boards.js";

/** @type {Record<string, string>} */
const WORDS = {
  unique: t("As read, it has one answer."),
  multiple: t("As read, it has several answers, so a clue may be lost or misread."),
  none: t("As read, it has no answer, so a clue is probably misread."),
  unknown: t("Its answers could not be counted in time."),
};
/** For the next key of a correction. */
const PAUSE_MS = 300;

/** @param {() => Puzzle} puzzle @param {AbortSignal} pageLife */
export function verdictLine(puzzle, pageLife) {
  const told = state(/** @type {{text?: string, verdict?: string, words?: string}} */ ({}));
  const now = () => (told.get().text === puzzleText(puzzle()) ? told.get() : {});
  let asking = new AbortController();
  follow(() => {
    const text = puzzleText(puzzle());
    asking.abort();
    asking = new AbortController();
    const signal = anySignal(asking.signal, pageLife);
    setTimeout(async () => {
      try {
        signal.throwIfAborted();
        const [{ verdict }] = (await ask("unpack", { text }, { signal, unasked: true })).boards;
        told.set({ text, verdict, words: WORDS[verdict] });
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        told.set({ text, words: error.message });
      }
    }, PAUSE_MS);
  }, pageLife);
  const look = { class: "verdict", role: "status", "data-verdict": () => now().verdict };
  return h("p", look, () => now().words ?? t("Counting the answers…"));
}
