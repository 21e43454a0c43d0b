// The settings dialog. A choice takes effect at once.

import { eraseAll, isAllSaved } from "../../platform/browser-storage.js";
import { h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { saveName } from "../../platform/player-name.js";
import { askServer } from "../../platform/server.js";
import { changeSettings, rereadSettings, settings } from "../../platform/settings.js";
import { firstWanted, t, tc, wantedLanguage } from "../../platform/words.js";
/** @import {Settings} from "../../platform/settings.js" */
import { button, choice } from "../../shell/controls.js";
import { confirm, openDialog } from "../../shell/dialog.js";
import { fileButton, toggle } from "../../shell/fields.js";
import { attempt, notify } from "../../shell/notices.js";
import { mayLeavePage, refresh } from "../../shell/router.js";
import { CLEARING, mayBeCleared } from "../../shell/saving.js";
import { languageField } from "./language.js";
import { lookFields } from "./looks.js";
import { reloadAndResume } from "./resume.js";
import { exportProgress, importProgress } from "./transfer.js";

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
/** @type {["clock" | "dimFinished" | "strandColours" | "notation", string, string][]} */
const SWITCHES = [
  ["clock", t("Show the clock"), t("It still runs when hidden.")],
  ["dimFinished", t("Dim finished clues"), t("A clue fades once it has its links.")],
  ["strandColours", t("Colour the pieces"), t("Each piece of wall has its own colour.")],
  ["notation", t("Solver’s tools"), t("Gaps, corner marks and a trial to keep or drop.")],
];

/** @param {() => Promise<unknown>} declareAll loads the owner of every kind of saved record */
export function openSettings(declareAll) {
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
    languageField(),
    taps.element,
    h(
      "small",
      {},
      t("What a tap on an empty cell does. Auto is Link in the atlas, and Cross elsewhere."),
    ),
    ...SWITCHES.map(([name, label, note]) =>
      toggle(label, note, now[name], (on) => changeSettings({ [name]: on })),
    ),
    h("h3", {}, t("Appearance")),
    themes.element,
    ...lookFields(),
    ...(hasServer ? [h("h3", {}, t("Name")), nameField(now.name)] : []),
    h("h3", {}, t("Progress")),
    h("small", {}, t("It is kept in this browser. An import adds to it, and loses nothing.")),
    clearing,
    h(
      "div",
      { class: "actions" },
      button({ label: t("Export"), run: () => declareAll().then(exportProgress) }),
      fileButton({ label: t("Import") }, (file) => declareAll().then(() => bringIn(file))),
      button({ label: t("Erase"), run: erase }, "danger"),
    ),
  );
}

/** @param {string} value */
function nameField(value) {
  const field = h("input", { class: "field", value, autocomplete: "nickname", dir: "auto" });
  const save = async () => {
    await saveName(field.value);
    notify(settings().name ? t("Your name is saved.") : t("Your name is removed."), "done");
  };
  field.addEventListener("change", () => attempt(save));
  return h("label", {}, h("small", {}, t("Your name, as shown beside your records")), field);
}

/** @param {File} file */
async function bringIn(file) {
  if (!(await mayLeavePage())) return;
  const before = document.querySelector(".notice.storage");
  await importProgress(file);
  rereadSettings();
  if (wantedLanguage() !== firstWanted && isAllSaved()) return reloadAndResume(true);
  await refresh();
  // What storage had to say matters more.
  if (document.querySelector(".notice.storage") === before) {
    notify(t("Your progress is imported."), "done");
  }
}

async function erase() {
  let records = false;
  const more =
    hasServer &&
    toggle(
      t("Erase my records too"),
      t(
        "Take my name and times off the server. Otherwise they stay, and the atlas still shows " +
          "those charts as solved.",
      ),
      false,
      (on) => {
        records = on;
      },
    );
  const text = t(
    "Your levels, boards, drafts, packs, statistics and settings in this browser will all go. " +
      "Export first to keep a copy.",
  );
  const question = { title: t("Erase all progress?"), text, more, yes: t("Erase"), danger: true };
  if (!(await confirm(question)) || !(await mayLeavePage())) return;
  if (records) await askServer("app/forget", { body: {} });
  eraseAll();
  await refresh();
  notify(
    records ? t("All progress is erased.") : t("All progress in this browser is erased."),
    "done",
  );
}
