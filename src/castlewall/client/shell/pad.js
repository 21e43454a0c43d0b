// The gamepad. A press goes to the focused element as a "pad" event; if nothing there cancels it,
// it moves the focus, clicks, goes back or opens the settings.

import { isShown, topDialog } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { t } from "../platform/words.js";
import { SETTINGS } from "./frame.js";
import { carryOut, notify } from "./notices.js";
import { goBack } from "./router.js";

/** The standard mapping, by index. */
const BUTTONS = "a b x y lb rb lt rt back start ls rs up down left right".split(" ");
/** @type {Record<string, [number, number]>} */
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const [FIRST_REPEAT, REPEAT, TILT] = [450, 110, 0.6];
const STOPS = "a[href], button, input, select, textarea, summary, [tabindex='0']";

export function listen() {
  /** When each button that is down is next due. @type {Map<string, number>} */
  const due = new Map();
  let frames = 0;
  const poll = (/** @type {number} */ now) => {
    const down = buttonsDown();
    for (const button of due.keys()) if (!down.has(button)) due.delete(button);
    frames = down.size ? frames + 1 : 0;
    for (const button of down) {
      // Counting frames too keeps one slow frame from passing for a long hold.
      const repeats = button in WAYS && frames > 8 && now >= (due.get(button) ?? 0);
      if (due.has(button) && !repeats) continue;
      due.set(button, now + (due.has(button) ? REPEAT : FIRST_REPEAT));
      press(button);
    }
    requestAnimationFrame(poll);
  };
  addEventListener("pointerdown", () => document.documentElement.removeAttribute("data-pad"));
  requestAnimationFrame(poll);
}

function buttonsDown() {
  /** @type {Set<string>} */
  const down = new Set();
  for (const pad of navigator.getGamepads()) {
    if (pad && pad.mapping !== "standard") refuse(pad);
    if (pad?.mapping !== "standard") continue;
    for (const [n, name] of BUTTONS.entries()) if (pad.buttons[n]?.pressed) down.add(name);
    const [x, y] = pad.axes;
    if (Math.abs(x) > Math.max(Math.abs(y), TILT)) down.add(x < 0 ? "left" : "right");
    else if (Math.abs(y) > TILT) down.add(y < 0 ? "up" : "down");
  }
  return down;
}

/** @type {Set<string>} */
const refused = new Set();

/** Its buttons are numbered in a way of its own, so any guess could wipe a board. */
function refuse(/** @type {Gamepad} */ { id, buttons }) {
  if (refused.has(id) || !buttons.some(({ pressed }) => pressed)) return;
  refused.add(id);
  notify(
    t(
      "This browser does not know which button of this gamepad is which, so the game cannot " +
        "use it. Try the pad in another mode, or another browser.",
    ),
  );
}

/** @param {string} button */
function press(button) {
  document.documentElement.setAttribute("data-pad", "");
  const focused = /** @type {HTMLElement} */ (document.activeElement ?? document.body);
  const event = new CustomEvent("pad", { detail: { button }, bubbles: true, cancelable: true });
  if (!focused.dispatchEvent(event)) return;
  const dialog = topDialog();
  if (button in WAYS) {
    if (!adjust(focused, WAYS[button][0])) move(focused, WAYS[button], dialog);
  } else if (button === "a") carryOut(() => use(focused));
  else if (button === "b") dialog ? dialog.close() : goBack();
  else if (button === "start" && !dialog) carryOut(SETTINGS.run);
}

/** @param {HTMLElement} control */
async function use(control) {
  if (control instanceof HTMLInputElement && control.type === "text" && !control.readOnly) {
    (await load(import("./letters.js"), "shell/letters.css")).spellInto(control);
  } else control.click();
}

/**
 * Left and right change a list or a number, which a pad cannot open or type in.
 * @param {Element} field @param {number} by
 */
function adjust(field, by) {
  if (!by) return false;
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + by + field.length) % field.length;
  } else if (field instanceof HTMLInputElement && ["number", "range"].includes(field.type)) {
    field.stepUp(by);
  } else return false;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** @type {(from: HTMLElement, way: [number, number], dialog?: HTMLElement) => void} */
function move(from, way, dialog) {
  const stops = [...(dialog ?? document).querySelectorAll(STOPS)].filter(
    (stop) => stop !== from && isShown(stop) && !stop.matches(":disabled, [inert] *"),
  );
  // A whole page or dialog can hold the focus, and is then entered from its top.
  const within = from.matches(STOPS) ? [] : stops.filter((stop) => from.contains(stop));
  const next = within.length
    ? (within.find((stop) => stop.closest("main, dialog")) ?? within[0])
    : (inSameRow(from, way[1]) ?? inReadingOrder(from, way[0]) ?? nearest(from, stops, way));
  const scroller = dialog ?? document.documentElement;
  const { top = Infinity, bottom = -Infinity } = next?.getBoundingClientRect() ?? {};
  const far = way[1] > 0 ? top > innerHeight * 1.4 : bottom < -innerHeight * 0.4;
  // Text between two stops has to be read on the way.
  const before = scroller.scrollTop;
  if (way[1] && (far || (next && isPinned(next) && !isPinned(from)))) {
    scroller.scrollBy(0, (way[1] * innerHeight) / 3);
  }
  if (scroller.scrollTop !== before || !(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

/**
 * Fields side by side use left and right themselves, so up and down lead between them.
 * @param {Element} from @param {number} down
 */
function inSameRow(from, down) {
  const fields = [...(from.closest(".pair")?.querySelectorAll(STOPS) ?? [])];
  return down ? fields[fields.indexOf(from) + down] : undefined;
}

/**
 * In a table, such as the calendar, the end of a row leads to the next.
 * @param {Element} from @param {number} right
 */
function inReadingOrder(from, right) {
  const cells = [...(from.closest("tbody")?.querySelectorAll(STOPS) ?? [])];
  return right && cells.length ? (cells[cells.indexOf(from) + right] ?? from) : undefined;
}

/** The bar of pages floats over the foot of a phone. @param {Element} stop */
const isPinned = (stop) => {
  const bar = stop.closest(".masthead nav");
  return Boolean(bar && getComputedStyle(bar).position === "fixed");
};

/**
 * The closest stop that lies that way; one in line beats one off to the side.
 * @type {(from: Element, stops: Element[], way: [number, number]) => Element | undefined}
 */
function nearest(from, stops, [right, down]) {
  /** @param {Element} element */
  const spans = (element) => {
    const box = element.getBoundingClientRect();
    const [across, along] = right
      ? [
          [box.top, box.bottom],
          [box.left * right, box.right * right],
        ]
      : [
          [box.left, box.right],
          [box.top * down, box.bottom * down],
        ];
    return { start: Math.min(...along), end: Math.max(...along), low: across[0], high: across[1] };
  };
  const here = spans(from);
  const ahead = stops.flatMap((stop) => {
    const there = spans(stop);
    if (there.start < here.end - 8) return [];
    const aside = Math.max(there.low - here.high, here.low - there.high, 0);
    const askew = Math.abs(there.low + there.high - here.low - here.high);
    const last = isPinned(stop) === isPinned(from) ? 0 : 1e6;
    return { stop, cost: there.start - here.end + aside * (right ? 8 : 0.2) + askew / 100 + last };
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.stop;
}
