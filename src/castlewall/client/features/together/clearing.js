// Tells who cleared the board, and offers to bring it back.

/** @import {Play} from "../../play/types.js" */
/** @import {Command} from "../../shell/types.js" */
/** @import {Replica} from "./replica.js" */
import { h } from "../../platform/dom.js";
import { distinct, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";

/** @param {Replica} replica @param {() => boolean} isOpen */
export function createClearing(replica, isOpen) {
  /** The ids of those that need no more telling. */
  const known = state(/** @type {string[]} */ ([]));
  const putAway = (/** @type {string} */ id) => known.set([...known.get(), id]);
  const standing = (/** @type {Play} */ { game }) =>
    isOpen() && !game.isWon() && distinct(replica.cleared);

  /**
   * For More, where it stays once the words are put away.
   * @param {Play} play @returns {Command | false}
   */
  function command(play) {
    const cleared = standing(play);
    if (!cleared) return false;
    function run() {
      if (cleared) replica.bringBack(cleared);
      play.board.focus();
    }
    return { label: t("Bring back what was cleared"), icon: ICONS.undo, run };
  }

  /** @param {Play} play */
  function words(play) {
    const [cleared, offer] = [standing(play), command(play)];
    if (!cleared || !offer || known.get().includes(cleared.id)) return [];
    const run = () => {
      putAway(cleared.id);
      play.board.focus();
    };
    return [
      h("p", {}, t("Player {number} cleared the board.", { number: cleared.seat })),
      button({ label: t("Bring it back"), run: offer.run }),
      button({ label: t("Dismiss"), icon: ICONS.close, run }, "bare quiet"),
    ];
  }

  return {
    command,
    /** @param {Play} play */
    part: (play) => h("div", { class: "cleared", role: "status" }, () => words(play)),
    /** Nobody is told of their own. @param {any} move one of this player's, from the server */
    hearOwn({ seat, cleared, kind }) {
      const isNew = kind !== "restore" && cleared?.seat === seat;
      if (isNew && !known.get().includes(cleared.id)) putAway(cleared.id);
    },
  };
}
