// Free play: #/free asks for a size and a difficulty, and #/free/ID is one of its boards.

/** @import {Kept, Save} from "../../saves/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { difficultyWords } from "../../coach/difficulty.js";
import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, t } from "../../platform/words.js";
import { finish, replay, review, timeAndHelp } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { usualHeader } from "../../play/header.js";
import { difficulty, key } from "../../play/notes.js";
import { offerBack, putAside } from "../../play/put-aside.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { findGame, gamesIn, WHAT_IS_KEPT } from "../../saves/games.js";
import { boardList } from "../../shell/board-list.js";
import { button } from "../../shell/controls.js";
import { filledIn, submitOnEnter } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { dealAhead } from "../../widgets/dealing.js";
import { newTechniques } from "../../widgets/next.js";
import { fitted, recipeForm } from "../../widgets/recipe.js";
import { progressWords, thumbnail } from "../../widgets/thumbnail.js";

const COLLECTION = "free";

/** @param {Save} save */
const nameOf = ({ puzzle: { width, height } }) => `${width}×${height}`;

/** @param {PageContext} context */
export function page({ parts: [id], signal }) {
  if (!id) return chooser(signal);
  const game = findGame(COLLECTION, id);
  if (!game)
    throw new Refusal(sentences(t("This browser does not have that board."), WHAT_IS_KEPT));
  return playBoard(game, signal);
}

/** @type {(recipe: Save["recipe"], pageSignal: AbortSignal, left?: Kept) => Promise<void>} */
async function deal(recipe, pageSignal, left) {
  const game = await dealAhead(COLLECTION, recipe ?? {}, pageSignal);
  putAside(left);
  location.hash = `#/free/${game.id}`;
}

/** @param {AbortSignal} signal */
function chooser(signal) {
  const { fields, take } = recipeForm();
  const run = () => filledIn(form) && deal(take(), signal);
  const start = button({ label: t("Play"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h("div", { class: "card form" }, ...fields(), h("div", { class: "actions" }, start));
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

/** @param {Kept} kept @param {AbortSignal} signal */
function playBoard(kept, signal) {
  const run = () => deal(fitted(kept.now.recipe ?? {}), signal, kept);
  const fresh = { label: t("New puzzle"), icon: ICONS.fresh, run };
  const up = { label: t("Back to free play"), href: "#/free" };
  const play = screen(createGame(kept, signal), signal, {
    title: t("Free play"),
    header: usualHeader(up, nameOf(kept.now)),
    notes: [newTechniques, key, difficulty],
    switches: usualSwitches(fresh),
    tools: USUAL_TOOLS,
    finish: finish({ lines: [timeAndHelp], actions: [replay, fresh, review(up)] }),
  });
  offerBack(play, ({ id }) => location.assign(`#/free/${id}`));
  return play;
}
