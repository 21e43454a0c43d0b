// The coach's words beside the player's own board, on which it points but never draws.

/** @import {Board, Highlight, Marks} from "../board/types.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Step} from "./types.js" */
import { linkSpot } from "../board/spots.js";
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { createPager } from "./pager.js";
import { point } from "./point.js";
import { joined, placesOf, slidesOf } from "./slides.js";
import { createWords } from "./words.js";

/** @typedef {{board: Board, showPanel: import("../widgets/panel.js").ShowPanel}} CoachedScreen */

/**
 * @type {(play: CoachedScreen, words: HTMLElement, buttons: HTMLElement[], onClose?: () => void) =>
 *   void}
 */
function show(play, words, buttons, onClose) {
  const close = button(
    { label: t("Close"), icon: ICONS.close, run: () => play.showPanel(null) },
    "bare",
  );
  // A live region that comes with its words in it is not read out, but an alert is.
  words.querySelector(".said")?.setAttribute("role", "alert");
  play.showPanel(
    h("div", { class: "coach" }, words, h("div", { class: "actions" }, close, ...buttons)),
    {
      onClose() {
        point(play.board, null);
        onClose?.();
      },
    },
  );
  (buttons.at(-1) ?? close).focus();
}

/**
 * @type {(play: CoachedScreen, told: {title: string, text: string, sum?: string, rule?: string,
 *   highlight?: Highlight, offers?: Command[], onClose?: () => void}) => void}
 */
export function tell(play, { highlight = {}, offers = [], onClose, ...said }) {
  const words = createWords(play.board);
  const buttons = offers.map((offer, n) => button(offer, n === offers.length - 1 ? "primary" : ""));
  show(play, words.element, buttons, onClose);
  words.show({ ...said, highlight });
}

/**
 * Wall from earlier steps stays marked, until the player has drawn it.
 * @param {CoachedScreen} play
 * @param {Step[]} steps
 * @param {() => void} [onClose]
 * @param {Marks} [wrong] The player's mark that the steps disprove, and end on.
 */
export function tellSteps(play, steps, onClose, wrong) {
  const [slides, words] = [slidesOf(steps), createWords(play.board)];
  const pager = createPager(
    () => slides,
    (slide, at) => {
      const { walls = [] } = joined(steps.slice(0, slide.step));
      const undrawn = walls.filter((link) => !play.board.position.sheet.has(linkSpot(link)));
      const conclusion = joined([slide.highlight.conclusion ?? {}, { walls: undrawn }]);
      const end = wrong && at === slides.length - 1 && { contradiction: placesOf(wrong) };
      const count = { number: slide.step + 1, total: steps.length, title: slide.title };
      const title = steps.length > 1 ? t("Step {number} of {total}: {title}", count) : slide.title;
      words.show({ ...slide, title, highlight: { ...slide.highlight, conclusion, ...end } });
    },
  );
  show(play, words.element, pager.buttons, onClose);
  pager.show(0);
}
