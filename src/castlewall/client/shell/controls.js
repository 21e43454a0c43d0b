/** Buttons and switches, the same on every page. */

/** @import {Command} from "./types.js" */
import { h } from "../platform/dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";

/**
 * @param {Command} command
 * @param {string} [look] classes: `primary`, `danger`, `quiet`, `bare` (icon alone), `tool`, `row`
 * @returns {HTMLElement}
 */
export function button({ label, icon: path, run, href, quick }, look = "") {
  const bare = look.includes("bare");
  const attributes = { class: `button ${look}`, title: bare && label, "data-quick": quick };
  const face = [path && icon(path), h("span", { class: bare && "unseen" }, label)];
  const element = href
    ? h("a", { ...attributes, href }, ...face)
    : h("button", { ...attributes, type: "button" }, ...face);
  element.addEventListener("click", async () => {
    if (!run || element.ariaBusy || element.ariaDisabled) return;
    const working = attempt(run);
    if (!working) return;
    element.ariaBusy = "true";
    await working;
    element.ariaBusy = null;
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the focus where a keyboard or a pad put it.
 * @param {HTMLElement} control @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.ariaDisabled = enabled ? null : "true";
}

let groups = 0;

/**
 * One of a few values, all in view.
 * @template {string} T
 * @param {string} label
 * @param {{value: T, label: string, icon?: string}[]} options
 * @param {T} chosen @param {(value: T) => void} onChoose
 */
export function choice(label, options, chosen, onChoose) {
  const name = `choice-${++groups}`;
  const radios = options.map(({ value }) =>
    h("input", { type: "radio", name, checked: value === chosen, onclick: () => onChoose(value) }),
  );
  const faces = options.map((option, n) =>
    h("label", {}, radios[n], option.icon && icon(option.icon), option.label),
  );
  const element = h(
    "div",
    { class: "choice", role: "radiogroup", "aria-labelledby": name },
    h("span", { id: name }, label),
    h("div", {}, ...faces),
  );
  /** @param {T} value */
  const show = (value) => {
    for (const [n, option] of options.entries()) radios[n].checked = option.value === value;
  };
  return { element, show };
}
