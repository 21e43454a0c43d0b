// The parts of the line over a board: the way back, the names, Share and the menu.

/** @import {Child} from "../platform/dom.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Part, Play} from "./types.js" */
import { dress, h } from "../platform/dom.js";
import { hasRooms } from "../platform/host.js";
import { load } from "../platform/load.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { dialogs, SETTINGS } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { clock } from "./pause.js";
import { restart } from "./restart.js";

/** @typedef {Command | false | ((play: Play) => Command | false)} Entry Of More, as it opens. */

const PEOPLE = "M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0m1-15a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5";
export const PRINT = { label: t("Print"), icon: ICONS.print, run: () => print() };
const GUIDE = { label: t("How to play"), icon: ICONS.book, href: "#/guide" };

/** Escape and pad B take it too. @param {Command} up */
export const back = (up) =>
  dress(button({ ...up, icon: ICONS.back }, "bare quiet"), { "data-up": true });

/** @type {(eyebrow: Child, title: Child) => HTMLElement} */
export const namesOf = (eyebrow, title) =>
  h("div", {}, h("p", { class: "eyebrow" }, eyebrow), h("h1", {}, title));

/** The title, with a line over it. @type {(eyebrow: Child) => Part} */
export const names = (eyebrow) => (play) => namesOf(eyebrow, play.title);

/** @param {() => Parameters<typeof import("../share/dialog.js").openShare>[0]} what */
export function shareButton(what) {
  const run = async () =>
    (await load(import("../share/dialog.js"), "share/share.css")).openShare(what());
  return button({ label: t("Share"), icon: ICONS.share, run }, "bare quiet");
}

/** @param {Play} play */
export const share = ({ game }) =>
  shareButton(() => ({
    ...game.kept.now,
    ...{ timeline: game.timeline(), seconds: game.seconds(), help: game.help() },
  }));

/** @type {(title: string, entries: () => Command[]) => HTMLElement} */
export function moreButton(title, entries) {
  const run = async () => (await dialogs()).openMenu(title, entries());
  return button({ label: t("More"), icon: ICONS.more, run }, "bare quiet");
}

/** These entries, among those of every board. @type {(...entries: Entry[]) => Part} */
export const more =
  (...entries) =>
  (play) =>
    moreButton(play.title, () =>
      [restart, ...entries, PRINT, GUIDE, SETTINGS].flatMap(
        (entry) => (typeof entry === "function" ? entry(play) : entry) || [],
      ),
    );

/** @param {Play} play */
export const playTogether = (play) =>
  hasRooms && {
    label: t("Play together"),
    icon: PEOPLE,
    run: async () => (await load(import("./go-together.js"))).goTogether(play),
  };

/** @type {(up: Command, eyebrow: Child, ...menu: Entry[]) => Part[]} */
export const usualHeader = (up, eyebrow, ...menu) => [
  ...[back(up), names(eyebrow), clock, share],
  more(...menu, playTogether),
];
