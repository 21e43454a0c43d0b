// Makes a button of each place that a sentence names.

/** @import {Cell} from "../board/types.js" */
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";

// The engine words a place from this same entry of the catalogue, so it is found in any language.
const PLACE = new RegExp(
  t("row {row}, column {column}")
    .replace(/[$()*+.?[\\\]^|]/g, "\\$&")
    .replace(/\{(\w+)\}/g, "(?<$1>\\d+)"),
  "g",
);

/** @type {(text: string, light: (cell: Cell | null) => void) => (Node | string)[]} */
export function withPlaces(text, light) {
  const parts = [];
  let from = 0;
  for (const { 0: words, index = 0, groups = {} } of text.matchAll(PLACE)) {
    const on = () => light([Number(groups.row) - 1, Number(groups.column) - 1]);
    const events = { onclick: on, onfocus: on, onpointerenter: on, onblur: () => light(null) };
    // A line can break after a button, and the next must not start with a full stop.
    const [mark] = text.slice(index + words.length).match(/^\p{Po}?/u) ?? [""];
    const place = h("button", { type: "button", class: "place", ...events }, words);
    parts.push(text.slice(from, index), h("span", { class: "unbroken" }, place, mark));
    from = index + words.length + mark.length;
  }
  return [...parts, text.slice(from)];
}
