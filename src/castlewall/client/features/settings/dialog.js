// The settings dialog. A choice takes effect at once.

import { eraseAll } from "../../platform/browser-storage.js";
import { h } from "../../platform/dom.js";
import { saveName } from "../../platform/player-name.js";
import { askServer } from "../../platform/server.js";
import { changeSettings, rereadSettings, settings } from "../../platform/settings.js";
/** @import {Settings} from "../../platform/settings.js" */
import { button, choice } from "../../shell/controls.js";
import { confirm, openDialog } from "../../shell/dialog.js";
import { fileButton, toggle } from "../../shell/fields.js";
import { attempt, notify } from "../../shell/notices.js";
import { mayLeavePage, refresh } from "../../shell/router.js";
import { exportProgress, importProgress } from "./transfer.js";

/** @type {{value: Settings["theme"], label: string}[]} */
const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
/** @type {{value: Settings["tap"], label: string}[]} */
const TAPS = [
  { value: "auto", label: "Usual" },
  { value: "cross", label: "Cross" },
  { value: "link", label: "Link" },
];
/** @type {["clock" | "dimFinished" | "strandColours" | "notation", string, string][]} */
const SWITCHES = [
  ["clock", "Show the clock", "Hidden, it still runs."],
  ["dimFinished", "Dim finished clues", "A clue fades once it has its links."],
  ["strandColours", "Colour the strands", "Each piece of wall has its own colour."],
  ["notation", "Solver’s tools", "Gaps, corner marks and a trial to keep or drop."],
];

/** @param {() => Promise<unknown>} declareAll loads the owner of every kind of saved record */
export function openSettings(declareAll) {
  const now = settings();
  const themes = choice("Theme", THEMES, now.theme, (theme) => changeSettings({ theme }));
  const taps = choice("Tap", TAPS, now.tap, (tap) => changeSettings({ tap }));
  openDialog(
    "Settings",
    themes.element,
    taps.element,
    h("small", {}, "What a tap on an empty cell does. Usual is Link in the atlas, else Cross."),
    ...SWITCHES.map(([name, label, note]) =>
      toggle(label, note, now[name], (on) => changeSettings({ [name]: on })),
    ),
    h("h3", {}, "Name"),
    nameField(now.name),
    h("h3", {}, "Progress"),
    h("small", {}, "It is kept in this browser. An import adds to it, and loses nothing."),
    h(
      "div",
      { class: "actions" },
      button({ label: "Export", run: () => declareAll().then(exportProgress) }),
      fileButton({ label: "Import" }, (file) => declareAll().then(() => bringIn(file))),
      button({ label: "Erase", run: erase }, "danger"),
    ),
  );
}

/** @param {string} value */
function nameField(value) {
  const field = h("input", { class: "field", value, autocomplete: "nickname", dir: "auto" });
  const save = async () => {
    await saveName(field.value);
    notify(settings().name ? "Your name is saved." : "Your name is removed.", "done");
  };
  field.addEventListener("change", () => attempt(save));
  return h("label", {}, h("small", {}, "Your name, as shown beside your records"), field);
}

/** @param {File} file */
async function bringIn(file) {
  if (!(await mayLeavePage())) return;
  await importProgress(file);
  await startAfresh("Your progress is imported.");
}

async function erase() {
  let records = false;
  const more = toggle(
    "Records too",
    "Take my name and times off the server. Otherwise they stay, and the atlas still shows those charts as solved.",
    false,
    (on) => {
      records = on;
    },
  );
  const text =
    "Every board, unlock and setting in this browser will go. Export first to keep a copy.";
  const question = { title: "Erase all progress?", text, more, yes: "Erase", danger: true };
  if (!(await confirm(question)) || !(await mayLeavePage())) return;
  if (records) await askServer("app/forget", { body: {} });
  eraseAll();
  await refresh();
  notify(records ? "All progress is erased." : "All progress in this browser is erased.", "done");
}

/** @param {string} news */
async function startAfresh(news) {
  // What storage had to say must outlive the dialog that it was said in.
  const trouble = document.querySelector("dialog .notice.storage p")?.textContent;
  rereadSettings();
  await refresh();
  notify(trouble ?? news, trouble ? "storage" : "done");
}
