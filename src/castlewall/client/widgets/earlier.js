// The boards of a collection as a list to choose from.

/** @import {Kept, Save} from "../saves/types.js" */

import { h } from "../platform/dom.js";
import { language, t } from "../platform/words.js";
import { WHAT_IS_KEPT } from "../saves/games.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { progressWords, thumbnail } from "./thumbnail.js";

/** @param {Save} save */
const when = ({ played }) =>
  new Date(played).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Kept[]} games @param {(game: Kept) => void} onChoose */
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
