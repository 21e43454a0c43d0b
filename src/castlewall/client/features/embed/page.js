// A board or a pack in another site's page: the board, its tools and a link to the full game.
// It never takes the focus or changes its address unasked, as both would move the page round it.

/** @import {Pack} from "../../play/packs.js" */
import { fill, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { root } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { nextPageSignal } from "../../platform/signals.js";
import { t } from "../../platform/words.js";
import { titleOf } from "../../play/opened-boards.js";
import { allPacks, keepPack, nextUnsolved, packedGame } from "../../play/packs.js";
import { playScreen } from "../../play/screen.js";
import { button, enable } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { guardSecondPresses } from "../../shell/second-press.js";
import { letPageScroll } from "./scrolling.js";

const main = document.getElementsByTagName("main")[0];
const inFullGame = (/** @type {string} */ hash) => new URL(hash || "#/", root).href;

export async function show() {
  guardSecondPresses();
  addEventListener("hashchange", () => location.reload());
  // The coach links to lessons, which only the full game has.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href^='#']");
    if (link instanceof HTMLAnchorElement) {
      Object.assign(link, { href: inFullGame(link.hash), target: "_blank" });
    }
  });
  say(t("Loading…"));
  try {
    const { hash: link } = location;
    if (!link) throw new Refusal(t("This address holds no board. Share gives one that does."));
    const known = allPacks().find((pack) => pack.link === link);
    const pack = known ?? { ...(await ask("unpack", { text: inFullGame(link) })), link };
    keepPack(pack);
    showBoard(pack, Math.max(nextUnsolved(pack), 0));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, button({ label: t("Try again"), run: () => location.reload() }));
  }
}

/** @param {string} text @param {HTMLElement} [offer] */
function say(text, offer) {
  const words = [h("h1", {}, t("Castle Wall")), h("p", { role: "status" }, text)];
  fill(main, h("div", { class: "page dead-end" }, ...words, offer, fullGameLink()));
}

const fullGameLink = () =>
  h(
    "a",
    { class: "full-game", href: inFullGame(location.hash), target: "_blank" },
    t("Play on Castle Wall"),
  );

/** @param {Pack} pack @param {number} index */
function showBoard(pack, index) {
  const signal = nextPageSignal();
  const count = pack.boards.length;
  const [game, options] = packedGame(pack, index, signal);
  const { puzzle } = game.now;
  const title = count > 1 ? options.title : titleOf({ puzzle });
  const play = playScreen(
    game,
    {
      ...options,
      clock: false,
      review: false,
      up: { label: title },
      finish({ replay }) {
        const next = nextUnsolved(pack, index + 1);
        const run = () => showBoard(pack, next).shown();
        const onward = next < 0 ? [] : [{ label: t("Next board"), icon: ICONS.onward, run }];
        return { actions: [...onward, { label: t("Replay"), icon: ICONS.again, run: replay }] };
      },
    },
    signal,
  );
  const steps = [
    { label: t("Previous board"), icon: ICONS.back, to: index - 1 },
    { label: t("Following board"), icon: ICONS.forward, to: index + 1 },
  ].map(({ to, ...face }, n) => {
    const run = () => showBoard(pack, to).steps[n].focus();
    const step = button({ ...face, run, quick: true }, "bare quiet");
    enable(step, to in pack.boards);
    return step;
  });
  const facts = [
    count > 1 && t("{number} of {count}", { number: index + 1, count }),
    pack.title,
    puzzle.author && t("by {author}", { author: puzzle.author }),
  ];
  const eyebrow = h("p", { class: "eyebrow" }, facts.filter(Boolean).join(" · "));
  const names = h("div", {}, eyebrow, h("h1", {}, title));
  // In place of the game's own, which leads to other pages and to the settings.
  const heading = h("header", {}, names, ...(count > 1 ? steps : []), fullGameLink());
  play.element.querySelector("header")?.replaceWith(heading);
  letPageScroll(play.board.element, signal);
  document.title = `${title} · ${t("Castle Wall")}`;
  fill(main, play.element);
  return { steps, shown: play.shown };
}
