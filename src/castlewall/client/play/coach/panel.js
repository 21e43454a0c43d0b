// The coach's words beside the player's own board, on which it points but never draws.

/** @import {Highlight} from "../../board/types.js" */
/** @import {Play} from "../types.js" */
/** @import {Command} from "../../shell/types.js" */
/** @import {Step} from "./types.js" */
import { linkSpot } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { createPager } from "./pager.js";
import { point } from "./point.js";
import { joined, slidesOf } from "./slides.js";
import { createWords } from "./words.js";

/** @typedef {Pick<Play, "board" | "showPanel">} CoachedScreen */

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
    () => {
      point(play.board, null);
      onClose?.();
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
 */
export function tellSteps(play, steps, onClose) {
  const [slides, words] = [slidesOf(steps), createWords(play.board)];
  const pager = createPager(
    () => slides,
    (slide) => {
      const { walls = [] } = joined(steps.slice(0, slide.step));
      const undrawn = walls.filter((link) => !play.board.position.sheet.has(linkSpot(link)));
      const conclusion = joined([slide.highlight.conclusion ?? {}, { walls: undrawn }]);
      words.show({ ...slide, highlight: { ...slide.highlight, conclusion } });
    },
  );
  show(play, words.element, pager.buttons, onClose);
  pager.show(0);
}
