// How to play. #/guide/tips opens it at a section.

/** @import {Child} from "../../platform/dom.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { about } from "./about.js";
import { controls } from "./controls.js";
import { example, watch } from "./example.js";
import { questions, records } from "./questions.js";
import { rules } from "./rules.js";
import { tips } from "./tips.js";

/**
 * One line a section: its address, its heading and its content.
 * @type {[string, string, (signal: AbortSignal) => Child[]][]}
 */
const SECTIONS = [
  ["rules", t("Rules"), rules],
  ["controls", t("Controls"), controls],
  ["example", t("A worked example"), example],
  ["watch", t("Watch how to play"), watch],
  ["tips", t("Tips"), tips],
  ["records", hasServer ? t("Records and Practice") : t("Times and Practice"), records],
  ["questions", t("Questions"), questions],
  ["about", t("About"), about],
];

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const headings = new Map(SECTIONS.map(([id, title]) => [id, h("h2", { tabindex: -1 }, title)]));
  /** @param {string} id */
  function goTo(id) {
    headings.get(id)?.scrollIntoView();
    headings.get(id)?.focus();
  }
  const contents = SECTIONS.map(([id, label]) => button({ label, run: () => goTo(id) }));
  const element = h(
    "article",
    { class: "page guide" },
    h("h1", {}, t("How to play")),
    h("nav", { class: "actions", "aria-label": t("Sections") }, ...contents),
    ...SECTIONS.map(([id, , content]) => h("section", {}, headings.get(id), ...content(signal))),
  );
  return { title: t("How to play"), element, shown: () => goTo(parts[0]) };
}
