// The board that New puzzle has just taken the place of, which the next screen offers back.

/** @import {Kept} from "../saves/types.js" */
/** @import {Play} from "./types.js" */
import { t } from "../platform/words.js";

/** @type {Kept | undefined} */
let left;

/** @param {Kept} [kept] */
export function putAside(kept) {
  left = kept;
}

/** @type {(play: Play, bringBack: (kept: Kept) => void) => void} */
export function offerBack({ game, say }, bringBack) {
  const kept = left;
  left = undefined;
  if (!kept || kept.id === game.kept.id) return;
  say(t("A new puzzle."), {
    offer: { label: t("Bring back the last"), run: () => bringBack(kept) },
  });
}
