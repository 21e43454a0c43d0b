// What the cards of the statistics are made of.

import { h, svg } from "../../platform/dom.js";
import { language, t } from "../../platform/words.js";
import { dateWords } from "../../widgets/solve-names.js";

const NUMBERS = new Intl.NumberFormat(language);

/** @param {[string, string | number][]} entries a name and its figure */
export function figures(entries) {
  const items = entries.map(([name, figure]) =>
    h(
      "div",
      {},
      h("dt", {}, name),
      h("dd", {}, typeof figure === "number" ? NUMBERS.format(figure) : figure),
    ),
  );
  return h("dl", { class: "numbers" }, ...items);
}

/**
 * @param {string} top @param {string} bottom the ends of its scale
 * @param {Record<string, string>} paths by class, in a square of 100
 */
export function plotOf(top, bottom, paths) {
  const all = Object.entries({ rules: "M0 0h100M0 100h100", ...paths });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    ...all.map(([name, d]) => svg("path", { class: name, d })),
  );
  const scale = h("div", {}, h("span", {}, top), h("span", {}, bottom));
  return h("div", { class: "times", "aria-hidden": "true" }, scale, drawing);
}

/**
 * It shows the latest first.
 * @template {{when: number}} T
 * @param {string} name @param {string[]} heads of the columns after the date
 * @param {T[]} entries the earliest first @param {(entry: T) => string[]} cellsOf
 */
export function datedTable(name, heads, entries, cellsOf) {
  /** @type {(tag: "th" | "td", ...cells: string[]) => HTMLElement} */
  const row = (tag, ...cells) => h("tr", {}, ...cells.map((text) => h(tag, {}, text)));
  const rows = entries
    .toReversed()
    .map((entry) => row("td", entry.when ? dateWords(entry.when) : "–", ...cellsOf(entry)));
  const caption = h("caption", { class: "unseen" }, name);
  return h("table", {}, caption, row("th", t("Date"), ...heads), ...rows);
}

/**
 * Built when it is first opened, or thousands of rows would slow the page.
 * @type {(label: string, build: () => HTMLElement) => HTMLElement}
 */
export function onDemand(label, build) {
  const details = h("details", {}, h("summary", {}, label));
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}
