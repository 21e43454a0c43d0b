// Next for you: one offer, and why. A first visit knows only the next level; the rest of the path
// is fetched once there is something to go by.

/** @import {Kept} from "../saves/types.js" */
/** @import {Command} from "../shell/types.js" */
import { h } from "../platform/dom.js";
import { load, loadUntil } from "../platform/load.js";
import { follow, state, unfollowed } from "../platform/state.js";
import { t } from "../platform/words.js";
import { isSolved, LEVELS } from "../saves/levels.js";
import { button } from "../shell/controls.js";
import { levelOffer } from "./level-offer.js";

/** @typedef {{command: Command, why: string, pass?: () => unknown}} Next */

const PATIENCE_MS = 3000;

/** Undefined while it is awaited, and null if it is not to be had. */
const path = state(/** @type {typeof import("./path/offers.js") | null | undefined} */ (undefined));

export const isPathAwaited = () => path.get() === undefined;

export function fetchPath() {
  if (path.get()) return;
  const giveUp = () => path.get() || path.set(null);
  // A module that failed to come is not asked for again, and the coach shares some.
  if (!navigator.onLine && !navigator.serviceWorker?.controller) return void giveUp();
  setTimeout(giveUp, PATIENCE_MS);
  loadUntil(undefined, import("./path/offers.js")).then(path.set, giveUp);
}

/** @param {boolean} afterWin @returns {Next} */
function plainOffer(afterWin) {
  const level = LEVELS.find((each) => !isSolved(each));
  async function pass() {
    const loaded = await load(import("./path/offers.js"));
    loaded.nextOffer(afterWin).pass();
    path.set(loaded);
  }
  const atlas = {
    command: { label: t("Atlas"), href: "#/atlas" },
    why: t("The castle is complete"),
  };
  return { ...(level ? levelOffer(level, afterWin) : atlas), pass };
}

/**
 * @param {object} [_]
 * @param {boolean} [_.afterWin]
 * @param {() => boolean} [_.isBlank] Nothing is saved that the path could go by.
 * @param {() => Next | false | undefined} [_.onward] The page's own offer, which comes first.
 */
export function nextCard({ afterWin = false, isBlank, onward } = {}) {
  const ownPassed = state(false);
  if (afterWin) follow(() => path.get() && unfollowed(() => path.get()?.studyLatest()));

  function offer() {
    const own = !ownPassed.get() && onward?.();
    if (own) return { ...own, pass: () => ownPassed.set(true) };
    const loaded = path.get();
    if (loaded) return loaded.nextOffer(afterWin);
    if (loaded === null || isBlank?.()) return plainOffer(afterWin);
    fetchPath();
  }

  const pass = button({ label: t("Not now"), run: () => shown?.pass?.() }, "quiet");
  /** @type {Next | undefined} */
  let shown;
  return h(
    "section",
    { class: "next", "aria-label": t("Next for you"), "aria-live": "polite" },
    () => {
      shown = offer();
      return shown ? [button(shown.command, "primary"), pass, h("p", {}, shown.why)] : [];
    },
  );
}

/** A part, for a board that was just dealt. @param {{game: {kept: Kept}}} play */
export function newTechniques({ game: { kept } }) {
  if (isPathAwaited()) fetchPath();
  return path.get()?.lessonNote(kept);
}
