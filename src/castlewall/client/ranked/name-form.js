import { h } from "../platform/dom.js";
import { Refusal } from "../platform/refusal.js";
import { state, unfollowed } from "../platform/state.js";
import { t } from "../platform/words.js";
import { settings } from "../saves/settings.js";
import { button } from "../shell/controls.js";
import { submitOnEnter } from "../shell/fields.js";
import { carryOut } from "../shell/notices.js";
import { saveName } from "../widgets/player-name.js";

/** The name that the server has taken from such a form. */
export const named = state("");

/**
 * Asks a ranked player for a name. One that only this browser remembers is offered and
 * never sent unasked, as the host may have removed it.
 * @param {(name: string) => void} [onSaved] @param {string} [words] for its field
 */
export function nameForm(onSaved, words = t("Your name for the record")) {
  const field = h("input", {
    class: "field",
    value: unfollowed(settings).name,
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "done",
  });
  async function run() {
    if (!field.value.trim()) throw new Refusal(t("Type a name first: 1 to 24 characters."));
    await saveName(field.value);
    named.set(settings().name);
    onSaved?.(settings().name);
  }
  // Whoever types a name and goes straight on has still given it.
  field.addEventListener(
    "change",
    () => field.value.trim() && carryOut(() => saveName(field.value)),
  );
  const save = button({ label: t("Save"), run });
  const label = h("label", {}, words, field);
  return submitOnEnter(h("div", { class: "name-form" }, label, save), save);
}
