// What the Share dialogs of a board, a pack and a result are made of. Their sheet is share.css.

/** @import {Child} from "../platform/dom.js" */
import { fill, h } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { isAbort } from "../platform/signals.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { notify } from "../shell/notices.js";
import { outward } from "./network.js";

/** @typedef {{text: string | null, notes: Child[]}} Written */
/**
 * @typedef {object} CopyWords
 * @property {string} heading
 * @property {string} copy The button's name for a screen reader.
 * @property {string} copied
 * @property {string} selected Said where the browser will not copy.
 * @property {"url" | "text"} [sentAs] Offers the device's own share sheet.
 */

const LONGEST_MESSAGE = 2000;
export const OF_ANY_LINK = {
  copied: t("The link is copied."),
  selected: t("The link is selected: copy it from there."),
};

/** A part that stays closed until it is asked for. @param {string} name @param {Child[]} content */
export const folded = (name, ...content) =>
  h("details", { class: "share-more" }, h("summary", {}, name), h("div", {}, ...content));

/**
 * As `folded`, for what needs the engine.
 * @param {string} name @param {() => Child | Child[]} make
 */
export function foldedUntil(name, make) {
  const section = folded(name);
  const show = () => fill(/** @type {Element} */ (section.lastElementChild), ...[make()].flat());
  section.addEventListener("toggle", show, { once: true });
  return section;
}

/**
 * The one that leads is "primary".
 * @type {(site: string, written: Written, look?: string) => HTMLElement}
 */
export function linkRow(site, written, look) {
  /** @type {CopyWords} */
  const words = {
    heading: site,
    copy: t("Copy the {site} link", { site }),
    copied: t("The {site} link is copied.", { site }),
    selected: t("The {site} link is selected: copy it from there.", { site }),
    sentAs: look ? "url" : undefined,
  };
  return messageRow(words, written, look);
}

/**
 * For a link that is not named by its site.
 * @param {Pick<CopyWords, "heading" | "copy">} names
 * @param {Written} written @param {string} [look]
 */
export function ourRow(names, written, look) {
  return messageRow({ ...names, ...OF_ANY_LINK, sentAs: "url" }, written, look);
}

/** @type {(words: CopyWords, written: Written, look?: string) => HTMLElement} */
function messageRow(words, written, look) {
  const isLong = (written.text?.length ?? 0) > LONGEST_MESSAGE;
  const long = t("Discord takes only 2,000 characters, and this link has more. Send a file there.");
  return copyRow(
    words,
    { ...written, notes: isLong ? [...written.notes, long] : written.notes },
    look,
  );
}

/** @param {string} text with any link of ours */
export function linkField(text) {
  const field = h("input", { class: "field", readonly: true, value: () => outward(text) });
  field.addEventListener("focus", () => field.select());
  return field;
}

/** @type {(field: HTMLElement, copy: HTMLElement, words?: typeof OF_ANY_LINK) => void} */
export function copyFrom(field, copy, { copied, selected } = OF_ANY_LINK) {
  field.focus();
  // Unlike navigator.clipboard, this also works over plain HTTP, as on a home network.
  if (!document.execCommand("copy")) return void notify(selected);
  copy.focus();
  notify(copied, "done");
}

/** @type {(words: CopyWords, written: Written, look?: string) => HTMLElement} */
export function copyRow(words, { text, notes }, look) {
  const [field, { sentAs }] = [linkField(text ?? ""), words];
  const send = text && sentAs && sendButton(words.heading, () => ({ [sentAs]: field.value }), look);
  /** @type {HTMLElement} */
  const copy = button(
    { label: t("Copy"), run: () => copyFrom(field, copy, words) },
    send ? "" : look,
  );
  copy.ariaLabel = words.copy;
  const remarks = notes.map((note) => h("small", {}, note));
  const label = h("label", {}, h("b", {}, words.heading), text && field);
  return h("div", { class: "share-link" }, label, text && copy, send, ...remarks);
}

/**
 * Where the device has a share sheet.
 * @type {(name: string, data: () => ShareData, look?: string) => Child}
 */
function sendButton(name, data, look) {
  if (!navigator.canShare?.(data())) return null;
  const run = () =>
    navigator.share(data()).catch((error) => {
      if (!isAbort(error)) throw new Refusal(t("That could not be sent. Copy it instead."));
    });
  const send = button({ label: t("Send"), run }, look);
  send.ariaLabel = t("Send: {name}", { name });
  return send;
}
