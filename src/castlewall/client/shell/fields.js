/** Controls that only forms need. */

import { h, isShown } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { t } from "../platform/words.js";
/** @import {Command} from "./types.js" */
import { button } from "./controls.js";
import { carryOut } from "./notices.js";

const LARGEST_FILE = 2 ** 20;

/**
 * @param {string} label @param {string} note
 * @param {boolean} checked @param {(on: boolean) => void} onToggle
 */
export function toggle(label, note, checked, onToggle) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => onToggle(box.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, h("small", {}, note)), box);
}

/**
 * A button that asks for a file.
 * @param {Command} face @param {(file: File) => unknown} onFile
 * @param {{accept?: string, capture?: string}} [wanted]
 */
export function fileButton(face, onFile, wanted) {
  const picker = h("input", { type: "file", hidden: true, ...wanted });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) carryOut(() => onFile(file));
  });
  return h("span", { class: "file" }, button({ ...face, run: () => picker.click() }), picker);
}

/** @param {File} file of puzzles */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Refusal(t("That file is over the limit of 1 MB."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // UTF-16 has zeros too, and begins with one of these.
  if (bytes.includes(0) && ![0xfe, 0xff].includes(bytes[1])) {
    throw new Refusal(t("That is not a text file. Open reads PNG, JPEG, WebP and PDF files too."));
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      t("That file is not UTF-8 text. Save it with the encoding UTF-8, and try again."),
    );
  }
}

/** The last box of each name. @type {Map<string, HTMLTextAreaElement>} */
const boxes = new Map();

/**
 * For pasted puzzles, which a phone must not correct. It holds what was left in it last time.
 * @param {string} name
 */
export function textArea(name) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const placeholder = "https://puzz.link/p?castle/…";
  const box = h("textarea", { class: "field paste-box", rows: 3, placeholder, ...plain });
  box.value = boxes.get(name)?.value ?? "";
  boxes.set(name, box);
  return box;
}

/** It takes full-width digits too. @param {number} value @param {number} min @param {number} max */
export function numberField(value, min, max) {
  const field = h("input", { class: "field", type: "number", required: true, value, min, max });
  field.addEventListener("beforeinput", (event) => {
    const narrow = event.data?.normalize("NFKC") ?? null;
    if (narrow === event.data || event.isComposing) return;
    event.preventDefault();
    document.execCommand("insertText", false, narrow ?? "");
  });
  // What an input method composes cannot be stopped, and not every browser reads it.
  field.addEventListener("compositionend", ({ data }) => {
    if (!field.value) field.value = data.normalize("NFKC");
  });
  return field;
}

/** @param {Record<string, string>} labels by value @param {string} chosen */
export function dropDown(labels, chosen) {
  const all = Object.entries(labels).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { class: "field" }, ...all);
}

/** @param {string} label @param {HTMLElement} field */
export const labelled = (label, field) => h("label", { class: "labelled" }, label, field);

/**
 * Whether every field in view is well filled in. The first that is not says why.
 * @param {Element} form
 */
export const filledIn = (form) =>
  [...form.querySelectorAll("input")].every((field) => !isShown(field) || field.reportValidity());

/**
 * Enter in a line of the form, or on one of its choices, presses this button.
 * @param {HTMLElement} form @param {HTMLElement} submit
 */
export function submitOnEnter(form, submit) {
  form.addEventListener("keydown", (event) => {
    const inField = event.target instanceof HTMLInputElement;
    if (event.key !== "Enter" || !inField) return;
    event.preventDefault();
    submit.click();
  });
  return form;
}
