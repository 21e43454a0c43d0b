// The button that sends a form, and the line that says why it was refused.

import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { button } from "../../shell/controls.js";

/** @param {string} label @param {() => Promise<unknown>} send @param {HTMLElement} [field] */
export function sending(label, send, field) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  async function run() {
    refusal.textContent = "";
    try {
      await send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
      field?.focus();
    }
  }
  return { refusal, submit: button({ label, run }, "primary") };
}
