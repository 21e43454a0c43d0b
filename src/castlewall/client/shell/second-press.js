// A double tap or a double click does what one does, on every page. What is meant to be pressed
// quickly is exempt: a board, and a `Command` with `quick`.

const QUICK = ".castle-board, [data-quick]";
const PRESSABLE = `${QUICK}, a, button, label, summary, dialog`;
const TYPED_IN = "textarea, input.field";
/** A finger lands less exactly than a mouse, and the system may allow a mouse more time. */
const [FINGER, MOUSE] = [
  { ms: 450, px: 24 },
  { ms: 600, px: 5 },
];

/** Of the press under way. For a mouse, its count of clicks has the last word. */
let second = /** @type {"no" | "if counted" | "yes"} */ ("no");

/** For a listener of `pointerdown` below the window, where a mouse's count is not yet known. */
export const mayBeSecondPress = () => second !== "no";

export function guardSecondPresses() {
  /** @type {{x: number, y: number, time: number, quick: boolean} | null} */
  let first = null;

  /** @param {PointerEvent} event */
  function judge({ target, pointerType, clientX, clientY, timeStamp }) {
    const { ms, px } = pointerType === "mouse" ? MOUSE : FINGER;
    const quick = isIn(target, QUICK);
    const close = first && Math.hypot(clientX - first.x, clientY - first.y) <= px;
    if (!first || !close || timeStamp - first.time > ms || (first.quick && quick)) return "no";
    // A board acts on pointer events, which carry no count.
    return pointerType === "mouse" && !isIn(target, ".castle-board") ? "if counted" : "yes";
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    if (event.type === "pointerdown") {
      second = judge(/** @type {PointerEvent} */ (event));
      // A drag makes no click, and yet it parts the presses before and after it.
      if (second === "no") first = null;
    }
    // A click that a key, a pad or a script made.
    if (event.type === "click" && !event.detail) return;
    if (second === "yes" || (second === "if counted" && event.detail > 1)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const { target, clientX: x, clientY: y, timeStamp: time } = event;
      const acts = isIn(target, PRESSABLE) && !isIn(target, TYPED_IN);
      first = acts ? { x, y, time, quick: isIn(target, QUICK) } : null;
    }
  }

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    addEventListener(type, screen, { capture: true });
  }

  /** @param {KeyboardEvent} event */
  function screenKey(event) {
    // A key between two presses shows that the second was meant.
    if (!event.repeat) first = null;
    // Enter, held down, would press a button over and over.
    const held = event.repeat && event.key === "Enter";
    if (held && isIn(event.target, "a, button") && !isIn(event.target, QUICK)) {
      event.preventDefault();
    }
  }
  addEventListener("keydown", screenKey, { capture: true });
}

/** @param {EventTarget | null} target @param {string} selector */
const isIn = (target, selector) => target instanceof Element && target.closest(selector) !== null;
