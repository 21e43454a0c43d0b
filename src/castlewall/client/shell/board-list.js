// Boards that this browser keeps, each with its way in and a button to remove it.

import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "./controls.js";
import { confirm } from "./dialog.js";
import { ICONS } from "./icons.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {(string | false | undefined)[]} facts
 * @property {Element} picture
 * @property {string} href
 * @property {() => void} forget
 * @property {string} [question] asked before that, if it is no single board
 */

/** @param {string} heading @param {Entry[]} entries */
export function boardList(heading, entries) {
  const list = h("ul", { class: "board-list" }, ...entries.map(card));
  return h("section", { class: "shelf" }, h("h2", {}, heading), list);
}

/** @param {Entry} entry */
function card({ title, facts, picture, href, forget, question = t("Remove this board?") }) {
  async function run() {
    const text = t("{title} and your work on it will be removed from this browser.", { title });
    if (!(await confirm({ title: question, text, yes: t("Remove"), danger: true }))) return;
    forget();
    item.closest("main")?.focus({ preventScroll: true });
    item.remove();
  }

  const item = h(
    "li",
    { class: "card entry" },
    picture,
    h(
      "div",
      {},
      h("h3", {}, h("a", { href }, title)),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    button({ label: t("Remove {title}", { title }), icon: ICONS.close, run }, "bare quiet"),
  );
  return item;
}
