// A board, a pack or today's board in another site's page, with its tools and a link to the game.
// It never takes the focus or changes its address unasked, as both would move the page round it.

/** @import {Pack} from "../../saves/packs.js" */
import { ALWAYS_WHOLE } from "../../board/camera.js";
import { fill, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { root } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { nextPageSignal } from "../../platform/signals.js";
import { today } from "../../platform/today.js";
import { language, t } from "../../platform/words.js";
import { finish, helpUsed, replay } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { names } from "../../play/header.js";
import { doubt, key } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { dailyBoard } from "../../ranked/static-charts.js";
import { titleOf, VERDICTS } from "../../saves/opened-boards.js";
import { keepPack, nextUnsolved, packedGame, packedTitle, packOfLink } from "../../saves/packs.js";
import { readBoardLink, readPackLink } from "../../saves/plain-links.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { guardSecondPresses } from "../../shell/second-press.js";
import { tapToPlay } from "./scrolling.js";

/** @typedef {Pick<Pack, "title" | "author" | "boards">} Shown */

const DAY = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
const FRESH = { label: t("Play a fresh board"), icon: ICONS.onward, href: "#/level/1" };

const main = document.getElementsByTagName("main")[0];
const inFullGame = (/** @type {string} */ hash) => new URL(hash || "#/", root).href;

export async function show() {
  guardSecondPresses();
  addEventListener("hashchange", () => location.reload());
  // Lessons, the introduction and fresh boards are in the full game alone.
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
    const pack = await packAt(link);
    showBoard(pack, Math.max(nextUnsolved(pack), 0));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, button({ label: t("Try again"), run: () => location.reload() }));
  }
}

/** One board is a pack of one. @param {string} link from its # @returns {Promise<Shown>} */
async function packAt(link) {
  if (/^#\/daily\/?$/.test(link)) return todaysBoard();
  const puzzle = readBoardLink(link);
  if (puzzle) return { title: "", author: "", boards: [{ puzzle, verdict: "uncounted" }] };
  const pack =
    packOfLink(link) ??
    (await readPackLink(link)) ??
    (await ask("unpack", { text: inFullGame(link) }));
  keepPack(pack, link);
  return pack;
}

/** @returns {Promise<Shown>} */
async function todaysBoard() {
  const day = today();
  const { puzzle, solution } = await dailyBoard(day, nextPageSignal());
  const title = new Date().toLocaleDateString(language, DAY);
  /** @type {Shown} */
  const pack = {
    ...{ title: t("Daily"), author: "" },
    boards: [{ puzzle: { ...puzzle, title }, verdict: "unique" }],
  };
  packedGame(pack, 0).save({ solution });
  return pack;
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

/** @type {(pack: Shown, index: number) => {steps: HTMLElement[], shown: () => void}} */
function showBoard(pack, index) {
  const signal = nextPageSignal();
  const count = pack.boards.length;
  const game = createGame(packedGame(pack, index), signal);
  const { puzzle } = game;
  const steps = [
    { label: t("Previous board"), icon: ICONS.back, to: index - 1 },
    { label: t("Following board"), icon: ICONS.forward, to: index + 1 },
  ].map(({ to, ...face }, n) => {
    const run = () => showBoard(pack, to).steps[n].focus();
    return button({ ...face, run, quick: true, enabled: () => to in pack.boards }, "bare quiet");
  });
  const facts = () => [
    VERDICTS[game.kept.now.verdict ?? "unique"],
    count > 1 && t("{number} of {count}", { number: index + 1, count }),
    pack.title,
    puzzle.author && t("by {author}", { author: puzzle.author }),
  ];
  const eyebrow = () => facts().filter(Boolean).join(" · ") || t("Castle Wall");
  function onward() {
    const next = nextUnsolved(pack, index + 1);
    const run = () => showBoard(pack, next).shown();
    return next < 0 ? FRESH : { label: t("Next board"), icon: ICONS.onward, run };
  }
  const play = screen(game, signal, {
    title: count > 1 ? packedTitle(puzzle, index + 1) : titleOf({ puzzle }),
    look: Math.max(puzzle.width, puzzle.height) > ALWAYS_WHOLE ? "pannable" : "",
    header: [names(eyebrow), ...(count > 1 ? steps : []), fullGameLink()],
    overBoard: [tapToPlay],
    notes: [doubt, key],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({ lines: [helpUsed], actions: [onward, replay] }),
  });
  document.title = `${play.title} · ${t("Castle Wall")}`;
  fill(main, play.element);
  return { steps, shown: play.shown };
}
