/** Buttons and switches, the same on every page. */

/** @import {Command} from "./types.js" */
import { h } from "../platform/dom.js";
import { follow } from "../platform/state.js";
import { icon } from "./icons.js";
import { carryOut } from "./notices.js";

/**
 * @param {Command} command
 * @param {string} [look] classes: `primary`, `danger`, `quiet`, `bare` (icon alone), `tool`, `row`
 * @returns {HTMLElement}
 */
export function button({ label, icon: path, run, href, quick, enabled }, look = "") {
  const bare = look.includes("bare");
  const attributes = {
    ...{ class: `button ${look}`, title: bare && label, "data-quick": quick },
    // Unlike `disabled`, this leaves the focus where a keyboard or a pad put it.
    "aria-disabled": enabled && (() => !enabled() && "true"),
  };
  const face = [path && icon(path), h("span", { class: bare && "unseen" }, label)];
  const element = href
    ? h("a", { ...attributes, href }, ...face)
    : h("button", { ...attributes, type: "button" }, ...face);
  element.addEventListener("click", async () => {
    if (!run || element.ariaBusy || element.ariaDisabled) return;
    const working = carryOut(run);
    if (!working) return;
    element.ariaBusy = "true";
    await working;
    element.ariaBusy = null;
  });
  return element;
}

let groups = 0;

/**
 * One of a few values, all in view.
 * @template {string} T
 * @param {string} label
 * @param {{value: T, label: string, icon?: string}[]} options
 * @param {T | (() => T)} chosen @param {(value: T) => void} onChoose
 */
export function choice(label, options, chosen, onChoose) {
  const name = `choice-${++groups}`;
  const radios = options.map(({ value }) =>
    h("input", { type: "radio", name, onclick: () => onChoose(value) }),
  );
  const faces = options.map((option, n) =>
    h("label", {}, radios[n], option.icon && icon(option.icon), option.label),
  );
  follow(() => {
    const now = typeof chosen === "function" ? chosen() : chosen;
    for (const [n, { value }] of options.entries()) radios[n].checked = value === now;
  });
  return h(
    "div",
    { class: "choice", role: "radiogroup", "aria-labelledby": name },
    h("span", { id: name }, label),
    h("div", {}, ...faces),
  );
}
