// The coach's words beside the player's own board, on which it points but never draws.

/** @import {Highlight, Marks} from "../../board/types.js" */
/** @import {Play} from "../types.js" */
/** @import {Command} from "../../shell/types.js" */
/** @import {Step} from "./types.js" */
import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { createPager } from "./pager.js";
import { point } from "./point.js";
import { joined, slidesOf } from "./slides.js";

/**
 * @type {(play: Play, words: HTMLElement, buttons: HTMLElement[], onClose?: () => void) => void}
 */
function show(play, words, buttons, onClose) {
  const close = button(
    { label: t("Close"), icon: ICONS.close, run: () => play.showPanel(null) },
    "bare",
  );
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
 * @type {(play: Play, told: {title: string, text: string, highlight?: Highlight, offers?:
 *   Command[], onClose?: () => void}) => void}
 */
export function tell(play, { title, text, highlight, offers = [], onClose }) {
  const lines = [h("p", { class: "eyebrow" }, title), h("p", {}, text)];
  const words = h("div", { class: "told", role: "alert" }, ...lines);
  show(
    play,
    words,
    offers.map((offer, n) => button(offer, n === offers.length - 1 ? "primary" : "")),
    onClose,
  );
  point(play.board, highlight ?? null);
}

/**
 * What earlier steps settled is sketched, as it is not on the player's board.
 * @param {Play} play
 * @param {Step[]} steps
 * @param {() => void} [onClose]
 */
export function tellSteps(play, steps, onClose) {
  const slides = slidesOf(steps);
  const pager = createPager(slides, ({ step, highlight }) => {
    const { premises, conclusion } = steps[step];
    // A step that settles links may follow the sides to get there.
    const followed = conclusion.inside?.length || conclusion.outside?.length ? {} : steps[step];
    const { inside, outside } = joined([premises, steps[step].supposed ? {} : followed]);
    const drawn = marksOf(play.board.position.sheet);
    const known = new Set([...drawn.inside, ...drawn.outside].map(String));
    const unmarked = (/** @type {Marks["inside"]} */ corners = []) =>
      corners.filter((corner) => !known.has(`${corner}`));
    const sides = { inside: unmarked(inside), outside: unmarked(outside) };
    const earlier = steps.slice(0, step).map((each) => each.conclusion);
    point(play.board, {
      ...highlight,
      supposed: joined([sides, ...earlier, highlight.supposed ?? {}]),
    });
  });
  show(play, pager.words, pager.buttons, onClose);
  pager.show(0);
}
