// The solver's tools: crosses on links, marks on corners, and a trial to keep or drop.

/** @import {Options} from "../board/types.js" */
/** @import {Play} from "./types.js" */
import { dress, h } from "../platform/dom.js";
import { follow, state } from "../platform/state.js";
import { t, tc } from "../platform/words.js";
import { settings } from "../saves/settings.js";
import { button, choice } from "../shell/controls.js";

/** @type {{value: Options["tool"], label: string}[]} */
const TOOLS = [
  { value: "wall", label: t("Wall") },
  { value: "gap", label: t("Gap") },
  { value: "corner", label: t("Corner") },
];

/** @param {Play} play */
export function notation({ board, game }) {
  const chosen = state(TOOLS[0].value);
  const isOn = () => settings().notation;
  const tool = () => (isOn() ? chosen.get() : "wall");
  follow(() => board.set({ tool: tool() }));
  /** @type {(label: string, type: "try" | "keep" | "drop") => HTMLElement} */
  const trial = (label, type) =>
    dress(button({ label, run: () => board.dispatch({ type }) }), {
      hidden: () => Boolean(game.position().beforeTrial) === (type === "try"),
    });
  return [
    dress(choice(t("Draw"), TOOLS, tool, chosen.set), { hidden: () => !isOn() }),
    h("span", { class: "soft", hidden: isOn }, t("A trial is on.")),
    trial(t("Trial"), "try"),
    trial(tc("a trial", "Keep"), "keep"),
    trial(tc("a trial", "Drop"), "drop"),
  ];
}
