// Home: the castle, and the list of levels.

/** @import {Game} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Level} from "../../play/levels.js" */
import { reduce } from "../../board/timeline.js";
import { fill, h } from "../../platform/dom.js";
import { namesUnder } from "../../platform/storage.js";
import { t } from "../../platform/words.js";
import { gamesIn, UNPLAYED } from "../../play/games.js";
import { isSolved, LEVELS, solvedLevels } from "../../play/levels.js";
import { isUnfinished, wins } from "../../play/save.js";
import { progressWords, thumbnail } from "../../play/thumbnail.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";
import { emblem, panorama } from "./castle.js";
import { dealAnother, isReached } from "./progress.js";

/** @param {PageContext} context */
export function page({ signal }) {
  const element = h("div", { class: "page home" });
  const draw = () =>
    fill(
      element,
      hero(),
      h("ol", { class: "levels" }, ...LEVELS.map((level) => card(level, signal))),
    );
  solvedLevels.watch(draw, signal);
  return { title: "", element: draw() };
}

function hero() {
  const next = LEVELS.find((level) => !isSolved(level)) ?? LEVELS[LEVELS.length - 1];
  const solved = LEVELS.filter(isSolved).length;
  const [game] = gamesIn(next.collection);
  const begun = game && isUnfinished(game.now);
  return h(
    "section",
    { class: "hero" },
    panorama((number) => isSolved({ number })),
    h(
      "div",
      {},
      solved > 0 &&
        h(
          "p",
          { class: "eyebrow" },
          t("{solved} of {total} raised", { solved, total: LEVELS.length }),
        ),
      h("h1", {}, solved === LEVELS.length ? t("The castle is complete") : t("Raise the castle")),
      h(
        "p",
        { class: "soft" },
        t("Draw one wall, with every white clue inside it and every black one outside."),
      ),
      h(
        "div",
        { class: "actions" },
        button(
          { label: begun ? t("Continue {name}", next) : t("Play {name}", next), href: next.href },
          "primary",
        ),
        button(
          namesUnder("").length
            ? { label: t("How to play"), href: "#/guide" }
            : { label: t("Learn in a minute"), href: "#/intro" },
        ),
      ),
    ),
  );
}

/** Work done since the win is only cleared, so Undo brings it back. @param {Game} game */
function replay({ now: { puzzle, timeline }, save }) {
  save(
    wins(puzzle, timeline)
      ? UNPLAYED
      : { ...UNPLAYED, timeline: reduce(puzzle, timeline, { type: "clear" }) },
  );
}

/** @param {Level} level @param {AbortSignal} signal */
function card(level, signal) {
  const { number, name, needs, href } = level;
  const reached = isReached(level);
  const game = reached ? gamesIn(level.collection)[0] : undefined;
  /**
   * @type {(label: string, ariaLabel: string, path: string, prepare: () => unknown) => HTMLElement}
   */
  const way = (label, ariaLabel, path, prepare) => {
    const run = async () => {
      await prepare();
      location.hash = href;
    };
    return Object.assign(button({ label, icon: path, run }, "quiet"), { ariaLabel });
  };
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
      game &&
        isSolved(level) &&
        game.now.timeline.steps.length > 0 &&
        way(t("Replay"), t("Replay {name}", level), ICONS.again, () => replay(game)),
      game &&
        way(t("New"), t("New {name}", level), ICONS.fresh, () => dealAnother(level, signal, game)),
      !reached && h("span", { role: "img", "aria-label": t("Locked") }, icon(ICONS.lock)),
    ),
  );
}
