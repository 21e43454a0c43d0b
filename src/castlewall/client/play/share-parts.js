// What the Share dialogs of a board, a pack and a result are made of. Their sheet is share.css.

/** @import {Child} from "../platform/dom.js" */
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { notify } from "../shell/notices.js";

/** @typedef {{text: string | null, notes: string[]}} Written */
/**
 * @typedef {object} CopyWords
 * @property {string} heading
 * @property {string} copy The button's name for a screen reader.
 * @property {string} copied
 * @property {string} selected Said where the browser will not copy.
 */

/** A part that stays closed until it is asked for. @param {string} name @param {Child[]} content */
export const folded = (name, ...content) =>
  h("details", { class: "share-more" }, h("summary", {}, name), h("div", {}, ...content));

/** @type {(site: string, written: Written, look?: string) => HTMLElement} */
export function linkRow(site, written, look) {
  const words = {
    heading: site,
    copy: t("Copy the {site} link", { site }),
    copied: t("The {site} link is copied.", { site }),
    selected: t("The {site} link is selected: copy it from there.", { site }),
  };
  return copyRow(words, written, look);
}

/** @type {(words: CopyWords, written: Written, look?: string) => HTMLElement} */
export function copyRow(words, { text, notes }, look) {
  const field = h("input", { class: "field", readonly: true, value: text ?? "" });
  field.addEventListener("focus", () => field.select());
  const copy = button({ label: t("Copy"), run }, look);
  copy.ariaLabel = words.copy;

  function run() {
    field.focus();
    // Unlike navigator.clipboard, this also works over plain HTTP, as on a home network.
    if (!document.execCommand("copy")) return notify(words.selected);
    copy.focus();
    notify(words.copied, "done");
  }

  const remarks = notes.map((note) => h("small", {}, note));
  const label = h("label", {}, h("b", {}, words.heading), text && field);
  return h("div", { class: "share-link" }, label, text && copy, ...remarks);
}
