/** Says what went wrong, or what was done, without stopping the player. */

import { h, topDialog } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { isAbort } from "../platform/signals.js";
import { onChange } from "../platform/state.js";
import { t } from "../platform/words.js";
import { ICONS, icon } from "./icons.js";
import { mayBeSecondPress } from "./second-press.js";

/** @typedef {"warning" | "storage" | "done" | "effect"} Tone */

/** How long each stays by itself. The others wait for the player. */
const SHOWN_MS = { done: 4000, effect: 12_000 };
const UNREAD_MS = 1500;
/** When the notice came, unless the player has pressed anything since. */
let unreadSince = -Infinity;

/**
 * Stays until it is dismissed or another takes its place.
 * @param {string} text @param {Tone} tone @param {{label: string, run: () => unknown}} [offer]
 */
export function notify(text, tone = "warning", offer) {
  document.querySelector(".notice")?.remove();
  const dismiss = { class: "button bare quiet", "aria-label": t("Dismiss") };
  const take = () => {
    notice.remove();
    if (offer) carryOut(offer.run);
  };
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: `notice ${tone}`, role: "alert" },
    icon(tone === "done" ? ICONS.tick : ICONS.warning),
    h("p", {}, text),
    offer && h("button", { class: "button", onclick: take }, offer.label),
    h("button", { ...dismiss, onclick: () => notice.remove() }, icon(ICONS.close)),
  );
  // Behind a dialog it could be neither heard nor reached.
  (topDialog() ?? document.body).append(notice);
  unreadSince = performance.now();
  if (tone === "done" || tone === "effect") setTimeout(() => notice.remove(), SHOWN_MS[tone]);
  return notice;
}

/**
 * The one way to say that an action did more than was asked of it.
 * @param {string} text @param {() => unknown} [undo] takes the whole action back
 * @param {() => unknown} [subject] The offer goes once this changes, as it would undo that too.
 */
export function tellSideEffect(text, undo, subject) {
  const notice = notify(text, "effect", undo && { label: t("Take it back"), run: undo });
  if (subject) onChange(subject, () => notice.remove());
}

/** The press that caused a notice may go on to close a dialog or leave the page. */
const isUnread = () => performance.now() - unreadSince < UNREAD_MS;

/** Take out of a closing dialog what must not be missed. @param {HTMLElement} dialog */
export function rescueNotice(dialog) {
  const notice = dialog.querySelector(isUnread() ? ".notice" : ".notice.storage");
  if (notice) (topDialog() ?? document.body).append(notice);
}

// Playing on puts a notice away, unless it is about saving. A second press is not playing on, and
// its guard, on the window, has to hear it first.
for (const type of ["pointerdown", "keydown", "pad", "click", "hashchange"]) {
  const putAway = (/** @type {Event} */ { target }) => {
    if (type === "pointerdown" && mayBeSecondPress()) return;
    const key = type === "keydown" || type === "pad";
    if (key || type === "pointerdown") unreadSince = -Infinity;
    const notice = document.querySelector("body > .notice:is(.warning, .effect)");
    if (key || isUnread() || (target instanceof Node && notice?.contains(target))) return;
    notice?.remove();
  };
  (type === "hashchange" ? window : document).addEventListener(type, putAway, { capture: true });
}

/**
 * Do something for the player, and show its refusal if it meets one.
 * @param {() => unknown} work
 * @returns {Promise<unknown> | undefined} a promise only while the work goes on
 */
export function carryOut(work) {
  /** @param {unknown} error */
  const explain = (error) => {
    if (error instanceof Refusal) notify(error.message);
    else if (!isAbort(error)) reportError(error);
  };
  try {
    const result = work();
    if (result instanceof Promise) return result.catch(explain);
  } catch (error) {
    explain(error);
  }
}
