/** Controls that only forms need. */

/** @import {Command} from "./types.js" */
import { button } from "./controls.js";
import { h } from "./dom.js";
import { attempt } from "./notices.js";

/**
 * @param {string} label @param {string} note
 * @param {boolean} checked @param {(on: boolean) => void} onToggle
 */
export function toggle(label, note, checked, onToggle) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => onToggle(box.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, h("small", {}, note)), box);
}

/** A button that asks for a file. @param {Command} face @param {(file: File) => unknown} onFile */
export function fileButton(face, onFile) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) attempt(() => onFile(file));
  });
  return h("span", { class: "file" }, button({ ...face, run: () => picker.click() }), picker);
}
