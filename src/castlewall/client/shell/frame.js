/** What stands round every page: the masthead, the way to other pages and the theme. */

import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { followSettings } from "../platform/settings.js";
import { button } from "./controls.js";
import { ICONS, icon } from "./icons.js";

/** @typedef {import("./types.js").Route} Route */

/** For the first board’s modules, which cannot afford to import them. */
export const dialogs = () => load(import("./dialog.js"));

export const SETTINGS = {
  label: "Settings",
  icon: ICONS.settings,
  run: async () => (await load(import("../features/settings/dialog.js"))).openSettings(),
};

/** @param {Route[]} routes */
export function buildFrame(routes) {
  const groups = ["Play", "Learn", "Make"].map((name) => ({
    name,
    places: routes.flatMap(({ nav, name: page }) =>
      nav?.group === name ? { label: nav.label, icon: nav.icon, href: `#/${page}` } : [],
    ),
  }));
  const links = groups
    .flatMap(({ places }) => places)
    .map((place) => h("a", { href: place.href }, icon(place.icon), place.label));
  const entries = groups.flatMap(({ name, places }) => (places.length ? [name, ...places] : []));
  const menu = {
    label: "Menu",
    icon: ICONS.menu,
    run: async () => (await dialogs()).openMenu("Castle Wall", entries),
  };
  document.body.prepend(
    h(
      "header",
      { class: "masthead" },
      h("a", { class: "brand", href: "#/" }, icon(ICONS.tower), "Castle Wall"),
      h("nav", { "aria-label": "Pages" }, ...links, button(menu, "quiet")),
      button(SETTINGS, "bare quiet"),
    ),
  );
  followSettings(({ theme }) => {
    document.documentElement.dataset.theme = theme;
    tintBrowser();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
}

function tintBrowser() {
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
