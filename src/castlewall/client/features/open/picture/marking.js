// The dialog in which a person marks a board's corners, and tells its size.

/** @import {Point} from "./corners.js" */
/** @import {Reading} from "./readings.js" */
import { h, svg } from "../../../platform/dom.js";
import { Refusal } from "../../../platform/refusal.js";
import { anySignal } from "../../../platform/signals.js";
import { follow, state } from "../../../platform/state.js";
import { t } from "../../../platform/words.js";
import { button } from "../../../shell/controls.js";
import { openDialog } from "../../../shell/dialog.js";
import { filledIn, labelled, numberField, submitOnEnter } from "../../../shell/fields.js";
import { placeIn } from "./corners.js";
import { scan } from "./readings.js";

const NAMES = [
  t("Top left corner"),
  t("Top right corner"),
  t("Bottom right corner"),
  t("Bottom left corner"),
];
/** @type {Record<string, Point>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const WHOLE = { x: 0, y: 0, side: 1 };
const LONGEST = 100;

/**
 * @param {Blob[]} pages @param {Reading} from @param {(reading: Reading) => void} onRead
 * @param {AbortSignal} pageLife
 */
export function markGrid(pages, from, onRead, pageLife) {
  const open = new AbortController();
  const signal = anySignal(open.signal, pageLife);
  const [corners, view, refusal] = [state(from.corners), state(WHOLE), state("")];
  const [page, width, height] = [
    wholeNumber(from.page + 1, pages.length),
    wholeNumber(from.puzzle.width, LONGEST),
    wholeNumber(from.puzzle.height, LONGEST),
  ];
  const image = h("img", { alt: "" });
  const stage = h("div", { class: "marking" }, image);
  image.onload = () =>
    stage.style.setProperty("--shape", `${image.naturalWidth / image.naturalHeight}`);
  follow(() => {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(pages[page.get() - 1]);
  }, signal);
  follow(() => {
    for (const [name, value] of Object.entries(view.get()))
      stage.style.setProperty(`--${name}`, `${value}`);
  }, signal);

  function lines() {
    /** @type {(across: number, down: number) => string} */
    const at = (across, down) => placeIn(corners.get(), across, down).join(" ");
    const shares = (/** @type {number} */ cells) =>
      Array.from({ length: cells + 1 }, (_, n) => n / cells);
    return [
      ...shares(width.get()).map((x) => `M${at(x, 0)}L${at(x, 1)}`),
      ...shares(height.get()).map((y) => `M${at(0, y)}L${at(1, y)}`),
    ].join("");
  }

  /** @param {string} name @param {number} n */
  function handle(name, n) {
    const element = h("button", { type: "button", class: "corner", "aria-label": name });
    /** By pixels of the screen. @param {Point} from @param {number} right @param {number} down */
    function move([x, y], right, down) {
      const { width, height } = image.getBoundingClientRect();
      const { x: left, y: top, side } = view.get();
      /** @type {(value: number, least: number) => number} */
      const within = (value, least) => Math.min(Math.max(value, least, 0), least + side, 1);
      corners.set(
        corners.get().with(n, [within(x + right / width, left), within(y + down / height, top)]),
      );
    }
    // The corner moves as the finger does, and need not lie under it.
    element.onpointerdown = (press) => {
      const start = corners.get()[n];
      element.setPointerCapture(press.pointerId);
      element.onpointermove = ({ clientX, clientY }) =>
        move(start, clientX - press.clientX, clientY - press.clientY);
    };
    element.onlostpointercapture = () => {
      element.onpointermove = null;
    };
    element.onkeydown = (event) => {
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      const [right, down] = KEYS[event.key].map((way) => way * (event.shiftKey ? 10 : 1));
      move(corners.get()[n], right, down);
    };
    follow(() => {
      element.style.setProperty("--across", `${corners.get()[n][0]}`);
      element.style.setProperty("--down", `${corners.get()[n][1]}`);
    }, signal);
    return element;
  }

  function zoom() {
    if (view.get() !== WHOLE) return view.set(WHOLE);
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const places = corners.get().map((corner) => corner[axis]);
      return [Math.min(...places), Math.max(...places)];
    });
    const side = Math.max(right - left, bottom - top, 0.05) * 1.25;
    view.set({ x: (left + right - side) / 2, y: (top + bottom - side) / 2, side });
  }

  async function read() {
    if (!filledIn(form)) return;
    refusal.set("");
    const grid = { corners: corners.get(), width: width.get(), height: height.get() };
    try {
      const [reading] = await scan(pages, page.get() - 1, signal, { grid });
      dialog.close();
      onRead(reading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.set(error.message);
    }
  }

  const drawing = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  stage.append(svg("svg", drawing, svg("path", { d: lines })), ...NAMES.map(handle));
  const submit = button({ label: t("Read the grid"), run: read }, "primary");
  const form = h(
    "div",
    { class: "form" },
    h("small", {}, t("Drag each ring to its corner of the board, or move it with the arrow keys.")),
    stage,
    h(
      "div",
      { class: "marking-fields" },
      pages.length > 1 && labelled(t("Page"), page.field),
      labelled(t("Width"), width.field),
      labelled(t("Height"), height.field),
    ),
    h("p", { class: "refusal", role: "alert" }, refusal.get),
    h(
      "div",
      { class: "actions" },
      () => button({ label: view.get() === WHOLE ? t("Zoom in") : t("Zoom out"), run: zoom }),
      submit,
    ),
  );
  const dialog = openDialog(t("Mark the grid"), submitOnEnter(form, submit));
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", () => URL.revokeObjectURL(image.src));
}

/** A field, and its last sound value. @param {number} first @param {number} most */
function wholeNumber(first, most) {
  const [field, value] = [numberField(first, 1, most), state(first)];
  field.addEventListener("input", () => field.validity.valid && value.set(field.valueAsNumber));
  return { field, get: value.get };
}
