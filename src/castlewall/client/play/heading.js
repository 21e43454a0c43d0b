// The line over the board: the way back, the name, the clock, Share and the menu.

/** @import {Game, PlayOptions} from "./types.js" */

import { h } from "../platform/dom.js";
import { hasRooms } from "../platform/host.js";
import { load } from "../platform/load.js";
import { settings } from "../platform/settings.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { dialogs, SETTINGS } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { timeWords } from "./clock.js";

const PEOPLE = "M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0m1-15a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5";

/**
 * @param {Game} game @param {PlayOptions} options always up to date
 * @param {() => unknown} playTogether
 */
export function createHeading(game, options, playTogether) {
  const up = button({ ...options.up, icon: ICONS.back }, "bare quiet");
  up.setAttribute("data-up", "");
  const [eyebrow, title] = [h("p", { class: "eyebrow" }), h("h1")];
  const clock = h("span", { class: "clock", role: "timer", "aria-label": t("Time") });
  const run = async () => (await load(import("./share.js"), "play/share.css")).openShare(game.now);
  const share = button({ label: t("Share"), icon: ICONS.share, run }, "bare quiet");
  const together = { label: t("Play together"), icon: PEOPLE, run: playTogether };
  const entries = () => [
    ...(options.menu?.() ?? []),
    { label: t("Print"), icon: ICONS.print, run: () => print() },
    ...(hasRooms && (options.together ?? options.share ?? true) ? [together] : []),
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
