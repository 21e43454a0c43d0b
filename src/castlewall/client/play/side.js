// What stands beside the board: its words, a panel or the finish, then the switches and the tools.

/** @import {Command} from "../shell/types.js" */
/** @import {Finish, Play} from "./types.js" */

import { fill, h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { topDialog } from "../shell/notices.js";

const KEY = [
  ["white", "", t("inside")],
  ["black", "", t("outside")],
  ["white", "2→", t("links that way")],
];

/** @param {() => void} focusBoard @param {AbortSignal} signal */
export function createSide(focusBoard, signal) {
  // The board announces what is wrong, so `why` and `blocked` are only for the eye.
  const [why, note] = [h("p", { class: "why" }), h("p", { class: "note" })];
  const blocked = h("p", { class: "blocked" });
  const message = h("div", { class: "message", role: "status" });
  const key = KEY.map(([colour, face, words]) =>
    h("li", {}, h("i", { class: colour }, face), words),
  );
  const words = h(
    "div",
    { class: "words" },
    blocked,
    why,
    message,
    note,
    h("ul", { class: "key" }, ...key),
  );
  const finish = h("section", { class: "finish", "aria-label": t("Solved"), hidden: true });
  const panel = h("div", { class: "panel", hidden: true });
  const switches = h("div", { class: "all-switches" });
  const tools = h("div", { class: "tools", role: "group", "aria-label": t("Tools") });
  /** @type {(() => void) | undefined} */
  let closing;

  /** @type {(box: HTMLElement, content: import("../platform/dom.js").Child[]) => void} */
  function show(box, content) {
    const held = box.contains(document.activeElement);
    fill(box, ...content).hidden = !box.firstChild;
    if (held && !box.contains(document.activeElement)) focusBoard();
  }

  /** @type {Play["showPanel"]} */
  function showPanel(content, onClose) {
    const closed = closing;
    closing = onClose;
    show(panel, [content]);
    closed?.();
  }

  /** @param {Event} event */
  function putAway(event) {
    const { key, detail } = /** @type {any} */ (event);
    if (!closing || topDialog() || event.defaultPrevented) return;
    if (key !== "Escape" && detail?.button !== "b") return;
    event.preventDefault();
    showPanel(null);
  }
  for (const type of ["keydown", "pad"]) document.addEventListener(type, putAway, { signal });

  return {
    element: h("div", { class: "side" }, finish, panel, words, switches, tools),
    why,
    blocked,
    note,
    switches,
    showPanel,
    addNote: (/** @type {HTMLElement} */ element) => words.append(element),
    /** @type {Play["say"]} */
    say: (text, offer) => {
      if (message.contains(document.activeElement)) focusBoard();
      fill(message, text && h("p", {}, text), offer && button(offer));
    },
    addTool: (/** @type {Command} */ command) => tools.appendChild(button(command, "tool")),
    /** @type {(shown: Finish | null, summary: string, takesFocus: boolean) => void} */
    showFinish(shown, summary, takesFocus) {
      if (!shown) return show(finish, []);
      const held = takesFocus || finish.contains(document.activeElement);
      const actions = shown.actions.map((action, n) => button(action, n ? "" : "primary"));
      show(finish, [
        shown.picture && h("div", { class: "reward" }, shown.picture),
        h("h2", {}, shown.heading ?? t("The castle stands")),
        h("p", {}, summary),
        ...(shown.content ?? []),
        h("div", { class: "actions" }, ...actions),
      ]);
      if (held && !topDialog()) actions[0]?.focus();
    },
  };
}
