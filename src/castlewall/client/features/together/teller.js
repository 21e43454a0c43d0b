// Says what the others do. Comings, goings and help are for all to read; their drawing
// is told to a screen reader alone, and summed up when it comes fast.

/** @import {Sheet} from "../../board/types.js" */
/** @import {Kind} from "./writes.js" */
import { moveWords } from "../../board/words.js";
import { fill, h } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/words.js";

const PAUSE_MS = 4000;

/** @type {Partial<Record<Kind, (number: number) => string>>} */
const DEEDS = {
  restore: (number) => t("Player {number} brought back what was cleared.", { number }),
  hint: (number) => t("Player {number} used a hint.", { number }),
  nudge: (number) => t("Player {number} asked the coach for a nudge.", { number }),
  check: (number) => t("Player {number} asked the coach to check the board.", { number }),
  walkthrough: (number) => t("Player {number} opened the walkthrough.", { number }),
};

/** @param {(text: string) => void} say */
export function createTeller(say) {
  const element = h("div", { class: "unseen", "aria-live": "polite" });
  /** Each player's moves that are still to tell. @type {Map<number, string[]>} */
  const untold = new Map();
  let pausing = false;

  function speak() {
    pausing = untold.size > 0;
    if (!pausing) return;
    const told = [...untold].map(([number, moves]) =>
      moves.length === 1
        ? t("Player {number}: {move}", { number, move: moves[0] })
        : tn(
            "Player {number} made {count} move.",
            "Player {number} made {count} moves.",
            moves.length,
            { number },
          ),
    );
    fill(element, ...told.map((sentence) => h("p", {}, sentence)));
    untold.clear();
    setTimeout(speak, PAUSE_MS);
  }

  return {
    element,
    /** @type {(move: {seat: number, kind: Kind}, before: Sheet, after: Sheet) => void} */
    tellMove({ seat, kind }, before, after) {
      const deed = DEEDS[kind]?.(seat);
      // clearing.js tells of a Clear, which outdates whatever was said.
      if (deed || kind === "clear") say(deed ?? "");
      if (kind === "clear" || (deed && kind !== "hint")) return;
      const words = moveWords({ type: "write", marks: {} }, before, after);
      if (words) untold.set(seat, [...(untold.get(seat) ?? []), words]);
      if (!pausing) speak();
    },
    /** @type {(before: number[], now: number[]) => void} */
    tellSeats(before, now) {
      const came = now.filter((seat) => !before.includes(seat));
      const went = before.filter((seat) => !now.includes(seat));
      const news = [
        ...came.map((number) => t("Player {number} has joined.", { number })),
        ...went.map((number) => t("Player {number} has left.", { number })),
      ];
      if (news.length) say(sentences(...news));
    },
  };
}
