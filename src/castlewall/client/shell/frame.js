/** What stands round every page: the masthead, and the way to other pages. */

import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { t } from "../platform/words.js";
import { button } from "./controls.js";
import { ICONS, icon } from "./icons.js";
import { listedPage } from "./router.js";

/** @typedef {import("./types.js").MenuEntry} MenuEntry */

/** For the first board’s modules, which cannot afford to import them. */
export const dialogs = () => load(import("./dialog.js"));

/** @type {() => Promise<unknown>} */
let showSettings;

export const SETTINGS = {
  label: t("Settings"),
  icon: ICONS.settings,
  run: () => showSettings(),
};

/** @param {MenuEntry} entry */
const isHere = ({ pages }) => Object.keys(pages).some((name) => name === listedPage.get());

/** @param {MenuEntry} entry */
function menuLink(entry) {
  const [first] = Object.keys(entry.pages);
  const current = () => isHere(entry) && "true";
  return h("a", { href: `#/${first}`, "aria-current": current }, icon(entry.icon), entry.label);
}

/** @param {MenuEntry} entry */
function tabs(entry) {
  const links = Object.entries(entry.pages).map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": () => name === listedPage.get() && "page" }, label),
  );
  const hidden = () => !isHere(entry);
  return (
    links.length > 1 && h("nav", { class: "tabs", "aria-label": entry.label, hidden }, ...links)
  );
}

/**
 * @param {MenuEntry[]} menu @param {typeof showSettings} openSettings
 * @param {import("../platform/dom.js").Child} overPage
 */
export function buildFrame(menu, openSettings, overPage) {
  showSettings = openSettings;
  document.body.prepend(
    h(
      "header",
      { class: "masthead" },
      h("a", { class: "brand", href: "#/" }, icon(ICONS.tower), t("Castle Wall")),
      h("nav", { "aria-label": t("Pages") }, ...menu.map(menuLink)),
      button(SETTINGS, "bare quiet"),
    ),
    h("div", {}, overPage),
    ...menu.flatMap((entry) => tabs(entry) || []),
  );
}
