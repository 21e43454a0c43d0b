// The boards of a collection as a list to choose from.

/** @import {Game, Save} from "./types.js" */

import { h } from "../platform/dom.js";
import { language, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { WHAT_IS_KEPT } from "./games.js";
import { progressWords, thumbnail } from "./thumbnail.js";

/** @param {Save} save */
const when = ({ played }) =>
  new Date(played).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Game[]} games @param {(game: Game) => void} onChoose */
export function openEarlier(games, onChoose) {
  const cards = games.map((game) => {
    const run = () => {
      dialog.close();
      onChoose(game);
    };
    const card = button({ label: progressWords(game.now), run }, "earlier");
    card.prepend(thumbnail(game.now));
    card.append(h("small", {}, when(game.now)));
    return card;
  });
  const dialog = openDialog(
    t("Earlier boards"),
    h("div", { class: "earlier-boards" }, ...cards),
    h("small", {}, WHAT_IS_KEPT),
  );
}
