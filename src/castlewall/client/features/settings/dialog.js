// The settings dialog. A choice takes effect at once.

import { h } from "../../platform/dom.js";
import { hasCopies, hasServer } from "../../platform/host.js";
import { load } from "../../platform/load.js";
import { t, tc } from "../../platform/words.js";
import { copyState } from "../../saves/copy-state.js";
import { changeSettings, settings } from "../../saves/settings.js";
/** @import {Settings} from "../../saves/settings.js" */
import { KEEP_OUT } from "../../share/door.js";
import { network } from "../../share/network.js";
import { button, choice } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { toggle } from "../../shell/fields.js";
import { carryOut, notify } from "../../shell/notices.js";
import { copyTrouble } from "../../widgets/copying.js";
import { saveName } from "../../widgets/player-name.js";
import { CLEARING, mayBeCleared } from "../../widgets/saving.js";
import { languageField } from "./language.js";
import { lookFields } from "./looks.js";
import { offlineStatus } from "./offline.js";
import { transferButtons } from "./transfer.js";

/**
 * @typedef {{[K in keyof Settings]: Settings[K] extends boolean ? K : never}[keyof Settings]} Flag
 */

/** @type {{value: Settings["theme"], label: string}[]} */
const THEMES = [
  { value: "system", label: t("System") },
  { value: "light", label: t("Light") },
  { value: "dark", label: t("Dark") },
];
/** @type {{value: Settings["tap"], label: string}[]} */
const TAPS = [
  { value: "auto", label: t("Auto") },
  { value: "cross", label: tc("what a tap does", "Cross") },
  { value: "link", label: tc("what a tap does", "Link") },
];
/** @type {[Flag, string, string][]} */
const SWITCHES = [
  ["clock", t("Show the clock"), t("It still runs when hidden.")],
  ["dimFinished", t("Dim finished clues"), t("A clue fades once it has its links.")],
  ["strandColours", t("Colour the pieces"), t("Each piece of wall has its own colour.")],
  ["notation", t("Solver’s tools"), t("Gaps, corner marks and a trial to keep or drop.")],
  ["followsForced", t("Follow forced wall"), t("A loose end with one way on takes it.")],
  ["leftHanded", t("Left-handed"), t("On a wide screen, the tools stand on the left.")],
];

export function openSettings() {
  const now = settings();
  const themes = choice(tc("light or dark", "Theme"), THEMES, now.theme, (theme) =>
    changeSettings({ theme }),
  );
  const taps = choice(t("Tap"), TAPS, now.tap, (tap) => changeSettings({ tap }));
  const clearing = h("small", { hidden: true }, CLEARING);
  mayBeCleared().then((may) => {
    clearing.hidden = !may;
  });
  openDialog(
    t("Settings"),
    openDoor,
    languageField(),
    taps,
    h(
      "small",
      {},
      t("What a tap on an empty cell does. Auto is Link on the small charts, and Cross elsewhere."),
    ),
    ...SWITCHES.map(([name, label, note]) =>
      toggle(label, note, now[name], (on) => changeSettings({ [name]: on })),
    ),
    h("h3", {}, t("Appearance")),
    themes,
    ...lookFields(),
    ...(hasServer ? [h("h3", {}, t("Name")), nameField(now.name)] : []),
    h("h3", {}, t("Progress")),
    h("small", {}, whereItIsKept),
    clearing,
    h(
      "div",
      { class: "actions" },
      button({ label: t("Use on another device"), run: useElsewhere }),
    ),
    ...transferButtons(),
    ...offlineStatus(),
  );
}

function openDoor() {
  const { address, always_open } = network() ?? {};
  if (!address || always_open) return null;
  const words = t("Other devices on this network can open the game.");
  return [h("small", {}, words), h("div", { class: "actions" }, button(KEEP_OUT))];
}

function whereItIsKept() {
  if (!hasCopies) return t("It is kept in this browser. An import adds to it, and loses nothing.");
  if (copyTrouble.get()) return copyTrouble.get();
  return copyState.read().linked
    ? t("It is kept in step with your other devices, through the server.")
    : t("It is kept in this browser, and the server has a copy of what you have won.");
}

async function useElsewhere() {
  const sheets = ["share/share.css", "features/settings/devices.css"];
  await (await load(import("./devices.js"), ...sheets)).openDevices();
}

/** @param {string} value */
function nameField(value) {
  const field = h("input", { class: "field", value, autocomplete: "nickname", dir: "auto" });
  const save = async () => {
    await saveName(field.value);
    notify(settings().name ? t("Your name is saved.") : t("Your name is removed."), "done");
  };
  field.addEventListener("change", () => carryOut(save));
  return h("label", {}, h("small", {}, t("Your name, as shown beside your records")), field);
}
