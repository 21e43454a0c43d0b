// A reload that comes back to the open settings, with the page's fields filled in as they were.

import { t } from "../../platform/words.js";
import { SETTINGS } from "../../shell/frame.js";
import { notify } from "../../shell/notices.js";

/** @typedef {{filled: (string | boolean)[], imported: boolean}} Resume */

const fields = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("main :is(input:not([type=file]), textarea, select)"),
  ]);

/** @param {HTMLInputElement} field */
const contentOf = (field) => (/radio|checkbox/.test(field.type) ? field.checked : field.value);

/** @param {boolean} imported whether an imported file brought the language */
export function reloadAndResume(imported = false) {
  history.replaceState({ resume: { filled: fields().map(contentOf), imported } }, "");
  location.reload();
}

/** Called by main.js, while the first page is being built. @param {Resume} state */
export async function resume({ filled, imported }) {
  history.replaceState(null, "");
  while (document.querySelector("main[inert]")) await new Promise(requestAnimationFrame);
  for (const [n, content] of filled.entries()) {
    // Asked anew each time, since a choice may bring fields of its own.
    const field = fields()[n];
    if (!field || contentOf(field) === content) continue;
    if (typeof content === "boolean") field.click();
    else {
      field.value = content;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  await SETTINGS.run();
  /** @type {HTMLElement | null} */ (document.querySelector(".languages :checked"))?.focus();
  if (imported) notify(t("Your progress is imported."), "done");
}
