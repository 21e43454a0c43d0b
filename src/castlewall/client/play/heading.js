// The line over the board: the way back, the name, the clock, Share and the menu.

/** @import {Game, PlayOptions} from "./types.js" */

import { h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { settings } from "../platform/settings.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { dialogs, SETTINGS } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { timeWords } from "./clock.js";

/** @param {Game} game @param {PlayOptions} options always up to date */
export function createHeading(game, options) {
  const up = button({ ...options.up, icon: ICONS.back }, "bare quiet");
  up.setAttribute("data-up", "");
  const [eyebrow, title] = [h("p", { class: "eyebrow" }), h("h1")];
  const clock = h("span", { class: "clock", role: "timer", "aria-label": t("Time") });
  const run = async () => (await load(import("./share.js"), "play/share.css")).openShare(game.now);
  const share = button({ label: t("Share"), icon: ICONS.share, run }, "bare quiet");
  const entries = () => [
    ...(options.menu?.() ?? []),
    { label: t("Print"), icon: ICONS.print, run: () => print() },
    { label: t("How to play"), icon: ICONS.book, href: "#/guide" },
    SETTINGS,
  ];
  const more = {
    label: t("More"),
    icon: ICONS.more,
    run: async () => (await dialogs()).openMenu(options.title, entries()),
  };
  const time = h("span", { class: "time" }, clock);
  const names = h("div", {}, eyebrow, title);
  return {
    element: h("header", {}, up, names, time, share, button(more, "bare quiet")),
    time,
    draw() {
      eyebrow.textContent = options.eyebrow ?? "";
      title.textContent = options.title;
      clock.hidden = options.clock === false || !settings().clock;
      share.hidden = options.share === false;
    },
    /** @param {number} seconds */
    showTime(seconds) {
      const words = timeWords(seconds);
      if (clock.textContent !== words) clock.textContent = words;
    },
  };
}
