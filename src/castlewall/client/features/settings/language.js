// The choice of a language. Modules take their words as they load, so a change reloads the page.

import { isAllSaved } from "../../platform/browser-storage.js";
import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { state } from "../../platform/state.js";
import { fetchCatalogue, LANGUAGES, languageCode, t } from "../../platform/words.js";
import { changeSettings } from "../../saves/settings.js";
import { choice } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { carryOut } from "../../shell/notices.js";
import { mayLeavePage } from "../../shell/router.js";
import { reloadAndResume } from "./resume.js";

const GLOBE = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.3 5-5.3 13 0 18m0-18c5.3 5 5.3 13 0 18";

/** @param {string} code */
const ownName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

/** It has a globe, and each language's own name, for those who cannot read the present one. */
export function languageField() {
  const options = LANGUAGES.map((value) => ({ value, label: ownName(value) }));
  const chosen = state(languageCode());
  const element = choice(t("Language"), options, chosen.get, (code) => {
    chosen.set(code);
    carryOut(() => changeTo(code).finally(() => chosen.set(languageCode())));
  });
  for (const [n, label] of element.querySelectorAll("label").entries()) label.lang = LANGUAGES[n];
  element.firstElementChild?.prepend(icon(GLOBE));
  return h("div", { class: "languages" }, element);
}

/** @param {string} code */
async function changeTo(code) {
  if (code === languageCode()) return changeSettings({ language: code });
  await fetchCatalogue(code).catch(() => {
    throw new Refusal(t("That language could not be fetched. Check your connection."));
  });
  if (!(await mayLeavePage())) return;
  changeSettings({ language: code });
  if (isAllSaved()) return reloadAndResume();
  throw new Refusal(
    t("This browser is not saving your progress, so a change of language would lose it."),
  );
}
