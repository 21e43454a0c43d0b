/** What stands round every page: the masthead, the way to other pages and the theme. */

import { button } from "./controls.js";
import { openMenu } from "./dialog.js";
import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";
import { load } from "./server.js";
import { followSettings } from "./settings.js";

/** @typedef {import("./router.js").Route} Route */

export const SETTINGS = {
  label: "Settings",
  icon: ICONS.settings,
  run: async () => (await load(import("../settings/dialog.js"))).openSettings(),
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
  const menu = { label: "Menu", icon: ICONS.menu, run: () => openMenu("Castle Wall", entries) };
  const logo = h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" });
  document.body.prepend(
    h(
      "header",
      { class: "masthead" },
      h("a", { class: "brand", href: "#/" }, logo, "Castle Wall"),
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
