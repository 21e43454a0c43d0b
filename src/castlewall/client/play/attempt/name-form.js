import { h } from "../../platform/dom.js";
import { saveName } from "../../platform/player-name.js";
import { Refusal } from "../../platform/refusal.js";
import { settings } from "../../platform/settings.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { submitOnEnter } from "../../shell/fields.js";
import { attempt } from "../../shell/notices.js";

/**
 * Asks a ranked player for a name. One that only this browser remembers is offered and
 * never sent unasked, as the host may have removed it.
 * @param {(name: string) => void} onSaved
 */
export function nameForm(onSaved) {
  const field = h("input", {
    class: "field",
    value: settings().name,
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "done",
  });
  async function run() {
    if (!field.value.trim()) throw new Refusal(t("Type a name first: 1 to 24 characters."));
    await saveName(field.value);
    onSaved(settings().name);
  }
  // Whoever types a name and goes straight on has still given it.
  field.addEventListener(
    "change",
    () => field.value.trim() && attempt(() => saveName(field.value)),
  );
  const save = button({ label: t("Save"), run });
  const label = h("label", {}, t("Your name for the record"), field);
  return submitOnEnter(h("div", { class: "name-form" }, label, save), save);
}
