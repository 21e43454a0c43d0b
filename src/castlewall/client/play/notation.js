// The solver's tools: crosses on links, marks on corners, and a trial to keep or drop.

/** @import {Options} from "../board/types.js" */
/** @import {Play} from "./types.js" */

import { h } from "../platform/dom.js";
import { followSettings } from "../platform/settings.js";
import { t, tc } from "../platform/words.js";
import { button, choice } from "../shell/controls.js";

/** @type {{value: Options["tool"], label: string}[]} */
const TOOLS = [
  { value: "wall", label: t("Wall") },
  { value: "gap", label: t("Gap") },
  { value: "corner", label: t("Corner") },
];

/** @param {Play} play */
export function notation({ board, onChange, signal }) {
  const tools = choice(t("Draw"), TOOLS, "wall", (tool) => board.set({ tool }));
  /** @type {(label: string, type: "try" | "keep" | "drop") => HTMLElement} */
  const trial = (label, type) => button({ label, run: () => board.dispatch({ type }) });
  const [start, keep, drop] = [
    trial(t("Trial"), "try"),
    trial(tc("a trial", "Keep"), "keep"),
    trial(tc("a trial", "Drop"), "drop"),
  ];

  const label = h("span", { class: "soft" }, t("A trial is on."));

  function draw() {
    const held = [start, keep, drop].find((each) => each === document.activeElement);
    const trying = Boolean(board.position.beforeTrial);
    start.hidden = trying;
    keep.hidden = drop.hidden = !trying;
    if (held?.hidden) board.focus();
  }

  followSettings((now) => {
    tools.element.hidden = !now.notation;
    label.hidden = now.notation;
    if (now.notation) return;
    tools.show("wall");
    board.set({ tool: "wall" });
  }, signal);
  onChange(draw);
  draw();
  return [tools.element, label, start, keep, drop];
}
