// Builds elements. Strings always become text, never markup.
//
// A function in place of a child or of an attribute's value is drawn again whenever the state that
// it read changes: see state.js. The focus survives that, and `fill` too.

import { follow, unfollowed } from "./state.js";

/** @typedef {Node | string | false | null | undefined} Drawn */
/** @typedef {Drawn | (() => Drawn | Child[])} Child */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | undefined | Listener>} Attributes */

const STOPS = "a[href], button, input, select, textarea, summary, [tabindex]";

/**
 * `onclick` and the like become listeners; `false` and `undefined` are left out.
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  element.append(...nodesOf(children));
  return dress(element, attributes);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes */
export function dress(element, attributes) {
  /** @type {(name: string, value: unknown) => void} */
  function set(name, value) {
    if (value === false || value === undefined) return element.removeAttribute(name);
    const text = value === true ? "" : String(value);
    if (element.getAttribute(name) === text) return;
    const held = name === "hidden" && element.contains(document.activeElement);
    element.setAttribute(name, text);
    if (held) focusHome(element);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== "function") set(name, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else follow(() => set(name, value(element)));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children.
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  replace(element, [...element.childNodes], nodesOf(children), null);
  return element;
}

/** @param {Child[]} children @returns {Node[]} */
const nodesOf = (children) =>
  children.flatMap((child) => {
    if (typeof child === "function") return live(child);
    return child ? [typeof child === "string" ? new Text(child) : child] : [];
  });

/** Empty texts mark its place, as no selector sees them. @param {() => Drawn | Child[]} draw */
function live(draw) {
  const [start, end] = [new Text(), new Text()];
  const first = new DocumentFragment();
  first.append(start, end);
  follow(() => {
    const fresh = nodesOf([draw()].flat());
    const old = [];
    for (let node = start.nextSibling; node && node !== end; node = node.nextSibling)
      old.push(node);
    // The same words again would be read out again.
    if (old.length === 1 && old[0] instanceof Text && old[0].isEqualNode(fresh[0]) && !fresh[1])
      return;
    if (end.parentNode) replace(end.parentNode, old, fresh, end);
  });
  return [...first.childNodes];
}

/**
 * What is in both lists stays in place. The focus goes from a control that is gone to the one with
 * its words, or else to the one in its place.
 * @type {(parent: ParentNode, old: ChildNode[], fresh: Node[], before: Node | null) => void}
 */
function replace(parent, old, fresh, before) {
  const held = /** @type {HTMLElement} */ (document.activeElement);
  const place = old.some((node) => node.contains(held)) ? stopsIn(old).indexOf(held) : null;
  const staying = new Set(fresh);
  for (const node of old) if (!staying.has(node)) node.remove();
  let next = before;
  for (const node of fresh.toReversed()) {
    if (node.parentNode !== parent || node.nextSibling !== next) parent.insertBefore(node, next);
    next = node;
  }
  if (place === null || held === document.activeElement) return;
  const stops = stopsIn(fresh);
  const twins = stops.filter((stop) => stop === held || nameOf(stop) === nameOf(held));
  const heir = twins.length === 1 ? twins[0] : (stops[place] ?? stops.at(-1));
  unfollowed(() => (heir ? heir.focus({ preventScroll: true }) : focusHome(parent)));
}

/** @param {Node[]} nodes */
const stopsIn = (nodes) =>
  /** @type {HTMLElement[]} */ (
    nodes
      .flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll(STOPS)] : []))
      .filter((element) => element.matches(STOPS) && isShown(element))
  );

/** @param {Element} control */
const nameOf = (control) => control.ariaLabel ?? control.textContent;

/**
 * With nowhere else to be, the focus rests on the board, or else on the page.
 * @param {Node} from
 */
function focusHome(from) {
  const scope = from instanceof Element ? from.closest("dialog, main") : null;
  const home = /** @type {HTMLElement | null} */ (scope?.querySelector("[role=grid]") ?? scope);
  home?.focus({ preventScroll: true });
}

/** Whether it is laid out. A closed `details` still gives boxes to what it hides. */
export const isShown = (/** @type {Element} */ element) =>
  element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");

export const topDialog = () =>
  [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

/** Hand the player a file. @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
