// The page that asks before a link shows a board on which the player could still set a record.

/** @import {Command} from "../shell/types.js" */
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { refresh } from "../shell/router.js";

/**
 * @param {string} title @param {string} chart its id; "" if the server did not answer
 * @param {string} yes @param {() => unknown} agree after which the page is built afresh
 */
export function askFirst(title, chart, yes, agree) {
  const [text, other] = whatItCosts(chart);
  function run() {
    agree();
    refresh();
  }
  const actions = [button({ label: yes, run }, "primary"), button(other)];
  const parts = [h("h1", {}, title), h("p", {}, text), h("div", { class: "actions" }, ...actions)];
  return { title, element: h("div", { class: "page" }, ...parts) };
}

/** With the way to avoid it. @param {string} chart @returns {[string, Command]} */
function whatItCosts(chart) {
  if (!chart) {
    return [
      t("The server cannot be reached. If this is a ranked board, you can set no record on it."),
      { label: t("Try again"), run: refresh },
    ];
  }
  const label = t("Play it alone first");
  return chart.startsWith("daily-")
    ? [
        t("It is a daily board. Once you have seen it here, you can set no record on it."),
        { label, href: "#/daily" },
      ]
    : [
        t("It is a chart of the atlas. Once you have seen it here, you can set no record on it."),
        { label, href: `#/atlas/${chart}` },
      ];
}
