// Free play: #/free asks for a size and a tier, and #/free/ID is one of its boards.

/** @import {Game, Save} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, t } from "../../platform/words.js";
import { difficultyWords, showDifficulty } from "../../play/difficulty.js";
import { findGame, fingerprint, gamesIn, keepDealt, WHAT_IS_KEPT } from "../../play/games.js";
import { offerBack, putAside } from "../../play/put-aside.js";
import { recipeFields } from "../../play/recipe.js";
import { playScreen } from "../../play/screen.js";
import { progressWords, thumbnail } from "../../play/thumbnail.js";
import { boardList } from "../../shell/board-list.js";
import { button } from "../../shell/controls.js";
import { filledIn, submitOnEnter } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { waitFor } from "../../shell/waiting.js";

const COLLECTION = "free";
const MOST_DEALS = 5; // to get one that is not among the player's: small sizes have few boards

/** @param {Save} save */
const nameOf = ({ puzzle: { width, height } }) => `${width}×${height}`;

/** @param {PageContext} context */
export function page({ parts: [id], signal }) {
  if (!id) return chooser(signal);
  const game = findGame(COLLECTION, id);
  if (!game)
    throw new Refusal(sentences(t("This browser does not have that board."), WHAT_IS_KEPT));
  return play(game, signal);
}

/** @type {(recipe: Save["recipe"], pageSignal: AbortSignal, left?: Game) => Promise<void>} */
async function deal(recipe, pageSignal, left) {
  const dealt = await waitFor(t("Building your board"), pageSignal, async (signal) => {
    for (let tries = 1; ; tries++) {
      const board = await ask("deal", { ...recipe }, { signal });
      if (tries === MOST_DEALS || !findGame(COLLECTION, fingerprint(board.puzzle))) return board;
    }
  });
  const game = keepDealt(COLLECTION, dealt);
  game.save({ recipe });
  putAside(left);
  location.hash = `#/free/${game.id}`;
}

/** @param {AbortSignal} signal */
function chooser(signal) {
  const { fields, take } = recipeFields();
  const run = () => filledIn(form) && deal(take(), signal);
  const start = button({ label: t("Play"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h("div", { class: "card form" }, ...fields, h("div", { class: "actions" }, start));
  const boards = gamesIn(COLLECTION).map(({ id, now, forget }) => ({
    title: nameOf(now),
    facts: [now.rating && difficultyWords(now.rating), progressWords(now)],
    picture: thumbnail(now),
    href: `#/free/${id}`,
    forget,
  }));
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("Free play")),
    h("p", { class: "soft" }, t("Any size from 4×4 to 20×20, with one answer and no guessing.")),
    submitOnEnter(form, start),
    boardList(t("Your boards"), boards),
    boards.length > 0 && h("small", {}, WHAT_IS_KEPT),
  );
  return { title: t("Free play"), element };
}

/** @param {Game} game @param {AbortSignal} signal */
function play(game, signal) {
  const fresh = {
    label: t("New puzzle"),
    icon: ICONS.fresh,
    run: () => deal(game.now.recipe, signal, game),
  };
  const screen = playScreen(
    game,
    {
      title: t("Free play"),
      eyebrow: nameOf(game.now),
      up: { label: t("Back to free play"), href: "#/free" },
      command: fresh,
      finish: ({ replay }) => ({
        actions: [fresh, { label: t("Replay"), icon: ICONS.again, run: replay }],
      }),
    },
    signal,
  );
  offerBack(screen, ({ id }) => location.assign(`#/free/${id}`));
  showDifficulty(screen);
  return screen;
}
