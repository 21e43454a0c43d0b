/** Modal dialogs: centred on a laptop, a sheet from the foot of a phone. */

import { h } from "../platform/dom.js";
import { state } from "../platform/state.js";
import { t } from "../platform/words.js";
import { button } from "./controls.js";
import { ICONS } from "./icons.js";
import { rescueNotice } from "./notices.js";

/** @typedef {import("../platform/dom.js").Child} Child */
/** @typedef {import("./types.js").Command} Command */

const READING_MS = 1500;

/**
 * Escape, pad B, the close button, a tap outside and following a link in it all close it. A tap
 * outside does not once something is typed in a `.form` of it.
 * @param {string} title @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button(
    { label: t("Close"), icon: ICONS.close, run: () => dialog.close() },
    "bare quiet",
  );
  const body = h("div", { class: "dialog-body" }, ...content);
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    body,
  );
  let [typed, pressedOutside] = [false, false];
  dialog.addEventListener("input", ({ target }) => {
    typed ||= /** @type {Element} */ (target).matches(".form .field:not(select)");
  });
  dialog.addEventListener("pointerdown", ({ target }) => {
    // On a phone that is also the way to put the keyboard away.
    pressedOutside = target === dialog && !typed;
  });
  dialog.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a[href^='#']");
    if (link || (target === dialog && pressedOutside)) dialog.close();
  });
  dialog.addEventListener("close", () => {
    rescueNotice(dialog);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something. The focus starts on the answer that does nothing.
 * @param {{title: string, text: string, more?: Child, yes: string, no?: string, danger?: boolean,
 *   waits?: boolean}} question one that waits can only be refused until it could have been read
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, more, yes, no = t("Cancel"), danger = false, waits }) {
  return new Promise((resolve) => {
    const isRead = state(!waits);
    const refuse = button({ label: no, run: () => dialog.close() });
    const agree = button(
      { label: yes, run: () => dialog.close("yes"), enabled: isRead.get },
      danger ? "danger" : "primary",
    );
    refuse.autofocus = true;
    if (waits) setTimeout(() => isRead.set(true), READING_MS);
    const dialog = openDialog(
      title,
      h("p", {}, text),
      // A second tap may as well land on a switch of the question as on its answer.
      h("fieldset", { disabled: () => !isRead.get(), role: "none" }, more),
      h("div", { class: "actions" }, refuse, agree),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A list of commands that closes when one is chosen.
 * @param {string} title @param {(Command | string)[]} entries a string is a heading
 */
export function openMenu(title, entries) {
  const rows = entries.map((entry) => {
    if (typeof entry === "string") return h("h3", {}, entry);
    const run = () => {
      dialog.close();
      return entry.run?.();
    };
    return button({ ...entry, run }, "row");
  });
  const first = rows.find((row) => row.matches(".button"));
  if (first) first.autofocus = true;
  const dialog = openDialog(title, h("div", { class: "menu" }, ...rows));
  return dialog;
}
