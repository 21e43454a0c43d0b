// The rows of switches over the tools.

/** @import {Command} from "../shell/types.js" */
/** @import {Part, Play} from "./types.js" */
import { dress, h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { distinct, follow, state, unfollowed } from "../platform/state.js";
import { t, tc } from "../platform/words.js";
import { changeSettings, settings } from "../saves/settings.js";
import { button, choice } from "../shell/controls.js";
import { carryOut } from "../shell/notices.js";

/** @type {{value: "cross" | "link", label: string}[]} */
const TAPS = [
  { value: "cross", label: tc("what a tap does", "Cross") },
  { value: "link", label: tc("what a tap does", "Link") },
];
/** Most players never ask for the solver's tools. */
const notation = state(/** @type {typeof import("./notation.js") | null} */ (null));

/** @param {Play} play */
const tapSwitch = (play) =>
  dress(
    choice(t("Tap"), TAPS, play.tap, (tap) => changeSettings({ tap })),
    {
      hidden: () => !play.offersTap && !settings().notation,
    },
  );

/** A trial keeps its buttons even without them. @param {Play} play */
function solversTools(play) {
  const isWanted = () =>
    distinct(() => settings().notation || Boolean(play.game.position().beforeTrial));
  const fetchTools = async () => notation.set(await load(import("./notation.js")));
  follow(() => isWanted() && unfollowed(() => carryOut(fetchTools)));
  return h("div", { class: "notation", hidden: () => !isWanted() }, () =>
    notation.get()?.notation(play),
  );
}

/** @param {Command} [command] one button more, such as New puzzle @returns {Part[]} */
export const usualSwitches = (command) => [
  solversTools,
  tapSwitch,
  command && button(command, "command"),
];
