// Home: the castle, the next step, today's board, and the list of levels.

/** @import {PageContext} from "../../shell/types.js" */
/** @import {Level} from "../../saves/levels.js" */
import { h } from "../../platform/dom.js";
import { loadUntil } from "../../platform/load.js";
import { follow, state } from "../../platform/state.js";
import { namesUnder } from "../../platform/storage.js";
import { t } from "../../platform/words.js";
import { gamesIn } from "../../saves/games.js";
import { isSolved, LEVELS } from "../../saves/levels.js";
import { isUnfinished } from "../../saves/save.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";
import { nextCard } from "../../widgets/next.js";
import { startedEmpty } from "../../widgets/saving.js";
import { progressWords, thumbnail } from "../../widgets/thumbnail.js";
import { emblem, panorama } from "./castle.js";
import { isReached } from "./progress.js";

/** @param {PageContext} context */
export function page({ signal }) {
  const cards = LEVELS.map((level) => () => card(level));
  const later = state(/** @type {typeof import("./grounds.js") | null} */ (null));
  follow(() => {
    if (namesUnder("solves/").length)
      loadUntil(signal, import("./grounds.js")).then(later.set, () => {});
  });
  const element = h(
    "div",
    { class: "page home" },
    welcome,
    hero(later.get),
    h("ol", { class: "levels" }, ...cards),
  );
  return { title: "", element };
}

function welcome() {
  if (!startedEmpty || namesUnder("solves/").length) return null;
  const text = t(
    "Did you play in the browser before? This app does not share its progress, but it can take it.",
  );
  return h(
    "div",
    { class: "card welcome" },
    h("p", {}, text),
    h("div", { class: "actions" }, button({ label: t("Bring my progress"), href: "#/progress" })),
  );
}

/** @param {() => typeof import("./grounds.js") | null} later */
function hero(later) {
  const solved = () => LEVELS.filter(isSolved).length;
  const hasWon = () => namesUnder("solves/").length > 0;
  const goal = t(
    "Draw one closed wall, with every white clue inside it and every black one outside.",
  );
  const learn = () =>
    namesUnder("").length
      ? { label: t("How to play"), href: "#/guide" }
      : { label: t("Learn in a minute"), href: "#/intro" };
  const daily = h(
    "a",
    { class: "button today", href: "#/daily" },
    icon(ICONS.day),
    t("Today’s board"),
    () => later()?.todaysState(),
  );
  return h(
    "section",
    { class: "hero" },
    () => panorama((number) => isSolved({ number }), later()?.grounds()),
    h(
      "div",
      {},
      h("h1", {}, () =>
        solved() === LEVELS.length ? t("The castle is complete") : t("Raise the castle"),
      ),
      () => !hasWon() && h("p", { class: "soft" }, goal),
      nextCard({ isBlank: () => !hasWon() && !namesUnder("games/").length }),
      () => (hasWon() ? daily : h("div", { class: "actions" }, button(learn()), daily)),
    ),
  );
}

/** @param {Level} level */
function card(level) {
  const { number, name, needs, href } = level;
  const reached = isReached(level);
  const game = reached ? gamesIn(level.collection)[0] : undefined;
  function run() {
    game?.replay();
    location.hash = href;
  }
  const replay = button({ label: t("Replay"), icon: ICONS.again, run }, "quiet");
  replay.ariaLabel = t("Replay {name}", level);
  const begun = game && isUnfinished(game.now);
  return h(
    "li",
    { class: `card entry level ${reached ? "" : "locked"}` },
    h("div", { class: "art" }, game ? thumbnail(game.now) : emblem(number, reached)),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, t("Level {number} · {size}", level)),
      h("h2", {}, reached ? h("a", { href }, name) : name),
      isSolved(level) && !begun
        ? h("small", { class: "solved" }, icon(ICONS.tick), t("Solved"))
        : h("small", {}, begun ? progressWords(game.now) : needs),
    ),
    h(
      "div",
      { class: "ways" },
      game && isSolved(level) && (begun || game.now.solved) && replay,
      !reached && h("span", { role: "img", "aria-label": t("Locked") }, icon(ICONS.lock)),
    ),
  );
}
