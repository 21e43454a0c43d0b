// What the coach says of one picture: a heading, the sentences, their sum, and the key.

/** @import {Board} from "../board/types.js" */
/** @import {Slide} from "./types.js" */
import { fill, h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { withScrollSign } from "../shell/scroll-sign.js";
import { legend } from "./legend.js";
import { withPlaces } from "./places.js";
import { point } from "./point.js";
import { lessonOf } from "./techniques.js";

/** @param {Board} board */
export function createWords(board) {
  const [said, key] = [h("div", { class: "said", "aria-live": "polite" }), h("div")];
  const group = { tabindex: 0, role: "group", "aria-label": t("The step") };
  const element = withScrollSign(h("div", { class: "told", ...group }, said, key));

  /** @param {Omit<Slide, "step">} slide */
  function show({ title, text, sum, rule = "", highlight }) {
    const light = point(board, highlight);
    const href = lessonOf(rule);
    const lesson = href && href !== location.hash && h("a", { href }, t("Lesson"));
    fill(
      said,
      h("div", { class: "heading" }, h("p", { class: "eyebrow" }, title), lesson),
      h("p", {}, ...withPlaces(text, light)),
      sum && h("p", { class: "sum" }, sum),
    );
    fill(key, legend(highlight));
    element.scrollTop = 0;
  }
  return { element, show };
}
