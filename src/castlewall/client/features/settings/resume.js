// A reload that comes back to the open settings, with the page's fields filled in as they were.

import { t } from "../../platform/words.js";
import { SETTINGS } from "../../shell/frame.js";
import { notify } from "../../shell/notices.js";

/** @typedef {{filled: (string | boolean)[], added: boolean}} Resume */

const fields = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("main :is(input:not([type=file]), textarea, select)"),
  ]);

/** @param {HTMLInputElement} field */
const contentOf = (field) => (/radio|checkbox/.test(field.type) ? field.checked : field.value);

/** @param {boolean} added whether the language came with progress that was added */
export function reloadAndResume(added = false) {
  history.replaceState({ resume: { filled: fields().map(contentOf), added } }, "");
  location.reload();
}

/** Called by main.js, while the first page is being built. @param {Resume} state */
export async function resume({ filled, added }) {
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
  if (added) notify(t("Your progress is imported."), "done");
}
