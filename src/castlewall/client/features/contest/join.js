// #/join asks for the short code that the host's page shows.

import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { labelled, submitOnEnter } from "../../shell/fields.js";
import { checkOffered } from "./contest.js";
import { earlier } from "./earlier.js";

export function page() {
  checkOffered();
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const keys = { autocapitalize: "characters", enterkeyhint: "go" };
  const field = h("input", { class: "field short-code", ...plain, ...keys });
  const refusal = h("p", { class: "refusal", role: "alert" });
  async function run() {
    refusal.textContent = "";
    try {
      const { code } = await askServer("app/join", { body: { code: field.value } });
      location.hash = `#/contest/${code}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
      field.focus();
    }
  }
  const join = button({ label: t("Join"), run }, "primary");
  const note = h("small", {}, t("The eight letters on the host’s screen."));
  const form = h("div", { class: "card form" }, labelled(t("Code"), field), note, refusal, join);
  const title = t("Join a contest");
  const parts = [h("h1", {}, title), submitOnEnter(form, join), earlier()];
  const element = h("div", { class: "page narrow contest" }, ...parts);
  return { title, element, shown: () => field.focus() };
}
