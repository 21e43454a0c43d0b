// The picture of the board in view, straightened: under the reading, and cell by cell.

/** @import {Pen} from "../../../board/canvas.js" */
/** @import {Cell} from "../../../board/types.js" */
/** @import {Readings} from "./readings.js" */
import { svg } from "../../../platform/dom.js";
import { distinct, follow, state } from "../../../platform/state.js";
import { blobOf, decoded, straightened } from "./pixels.js";

/** @param {Readings} readings @param {AbortSignal} signal */
export function createUnderlay({ board, pages }, signal) {
  const address = state("");
  const size = () => ({ width: board().puzzle.width, height: board().puzzle.height });
  let latest = 0;
  follow(async () => {
    const { page, corners, ...cells } = distinct(() => {
      return { page: board().page, corners: board().corners, ...size() };
    });
    const mine = ++latest;
    address.set("");
    const picture = await blobOf(straightened((await decoded(pages[page])).canvas, corners, cells));
    if (mine !== latest || signal.aborted) return;
    URL.revokeObjectURL(made);
    made = URL.createObjectURL(picture);
    address.set(made);
  }, signal);
  let made = "";
  signal.addEventListener("abort", () => URL.revokeObjectURL(made));

  const inUnits = () => ({ width: 100 * size().width, height: 100 * size().height });
  const image = () => address.get() && svg("image", { href: address.get(), ...distinct(inUnits) });
  const pattern = () =>
    svg("pattern", { id: "underlay", patternUnits: "userSpaceOnUse", ...distinct(inUnits) }, image);
  return {
    /** picture.css fills the board with it. */
    paint: svg("svg", { class: "unseen", "aria-hidden": "true" }, pattern),
    /** @param {Pen} pen */
    draw(pen) {
      const { width, height } = inUnits();
      pen.path("region", null, `h${width}v${height}H0z`, "underlay");
    },
    /** @param {Cell} cell */
    crop: ([row, column]) =>
      svg(
        "svg",
        { viewBox: `${100 * column - 6} ${100 * row - 6} 112 112`, "aria-hidden": "true" },
        image,
      ),
  };
}
