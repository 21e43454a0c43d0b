/** What stands round every page: the masthead, the way to other pages and the theme. */

import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { followSettings } from "../platform/settings.js";
import { t, tc } from "../platform/words.js";
import { button } from "./controls.js";
import { ICONS, icon } from "./icons.js";

/** @typedef {import("./types.js").Route} Route */

/** For the first board’s modules, which cannot afford to import them. */
export const dialogs = () => load(import("./dialog.js"));

const GROUPS = { Play: tc("group of pages", "Play"), Learn: t("Learn"), Make: t("Make") };

/** @type {() => Promise<unknown>} */
let showSettings;

export const SETTINGS = {
  label: t("Settings"),
  icon: ICONS.settings,
  run: () => showSettings(),
};

/** @param {Route[]} routes @param {typeof showSettings} openSettings */
export function buildFrame(routes, openSettings) {
  showSettings = openSettings;
  const groups = Object.entries(GROUPS).map(([name, heading]) => ({
    heading,
    places: routes.flatMap(({ nav, name: page }) =>
      nav?.group === name ? { label: nav.label, icon: nav.icon, href: `#/${page}` } : [],
    ),
  }));
  const links = groups
    .flatMap(({ places }) => places)
    .map((place) => h("a", { href: place.href }, icon(place.icon), place.label));
  const entries = groups.flatMap(({ heading, places }) => [heading, ...places]);
  const menu = {
    label: t("Menu"),
    icon: ICONS.menu,
    run: async () => (await dialogs()).openMenu(t("Castle Wall"), entries),
  };
  document.body.prepend(
    h(
      "header",
      { class: "masthead" },
      h("a", { class: "brand", href: "#/" }, icon(ICONS.tower), t("Castle Wall")),
      h("nav", { "aria-label": t("Pages") }, ...links, button(menu, "quiet")),
      button(SETTINGS, "bare quiet"),
    ),
  );
  followSettings(({ theme, look, line }) => {
    Object.assign(document.documentElement.dataset, { theme, look, line });
    tintBrowser();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
}

function tintBrowser() {
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
