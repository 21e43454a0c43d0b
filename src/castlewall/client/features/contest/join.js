// #/join asks for the short code that the host's page shows.

import { h } from "../../platform/dom.js";
import { askServer } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { labelled, submitOnEnter } from "../../shell/fields.js";
import { checkOffered } from "./contest.js";
import { earlier } from "./earlier.js";
import { sending } from "./form.js";

export function page() {
  checkOffered();
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const keys = { autocapitalize: "characters", enterkeyhint: "go" };
  const field = h("input", { class: "field short-code", ...plain, ...keys });
  async function find() {
    const { code } = await askServer("app/join", { body: { code: field.value } });
    location.hash = `#/contest/${code}`;
  }
  const { refusal, submit: join } = sending(t("Join"), find, field);
  const note = h("small", {}, t("The eight letters on the host’s screen."));
  const form = h("div", { class: "card form" }, labelled(t("Code"), field), note, refusal, join);
  const title = t("Join a contest");
  const parts = [h("h1", {}, title), submitOnEnter(form, join), earlier()];
  const element = h("div", { class: "page narrow contest" }, ...parts);
  return { title, element, shown: () => field.focus() };
}
