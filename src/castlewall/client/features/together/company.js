// Who else is at the board, where they point, and what they last drew. Each goes by a number as
// well as a colour.

/** @import {Pen} from "../../board/canvas.js" */
/** @import {Board, Cell, Puzzle, Spot} from "../../board/types.js" */
/** @import {Play} from "../../play/types.js" */
import { along, disc, square } from "../../board/canvas.js";
import { cellSpot, isLink, onBoard, spotOf } from "../../board/spots.js";
import { h, svg } from "../../platform/dom.js";
import { distinct, follow, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";

const CURSOR_EVERY_MS = 100;
const MOVE_SHOWN_MS = 8000;
/** Where in a cell each number stands, so that several in one cell can all be read. */
const PLACES = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {Puzzle} puzzle @param {(message: object) => unknown} send */
export function createCompany(puzzle, send) {
  const [own, seats] = [state(0), state(/** @type {number[]} */ ([]))];
  /** Changes with the two maps below. */
  const marks = state({});
  const draw = () => marks.set({});
  const hasOthers = () => seats.get().length > 1;
  /** @type {Map<number, Cell>} */
  const cursors = new Map();
  /** @type {Map<number, Spot[]>} */
  const lastMoves = new Map();
  /** This player's, once they have moved it. @type {Cell | undefined} */
  let cursor;
  let sending = 0;

  function sendCursor() {
    if (sending || !cursor) return;
    sending = window.setTimeout(() => {
      sending = 0;
      if (own.get() && hasOthers()) send({ type: "cursor", cell: cursor });
    }, CURSOR_EVERY_MS);
  }

  /** @param {Board} board @param {number} seat */
  function chip(board, seat) {
    const face = h("b", { class: `seat-${seat}` }, `${seat}`);
    if (seat === own.get()) return h("li", { class: "own" }, face, t("You"));
    const label = t("Show where player {number} is", { number: seat });
    function onclick() {
      const cell = cursors.get(seat);
      if (cell) board.moveCursor(cell);
      board.focus();
    }
    return h("li", {}, h("button", { type: "button", "aria-label": label, onclick }, face));
  }

  /** @param {number[]} present */
  function showSeats(present) {
    seats.set(present);
    for (const seat of cursors.keys()) if (!present.includes(seat)) cursors.delete(seat);
    draw();
  }

  /** @param {Pen} pen */
  function overlay(pen) {
    for (const [seat, spots] of lastMoves) {
      for (const spot of spots) {
        pen.path("glow", spot, isLink(spot) ? along(spot) : disc(8), `their-move seat-${seat}`);
      }
      const theirs = cursors.get(seat);
      const near = (/** @type {Spot} */ spot) =>
        theirs && [0, 1, 256].includes(Math.abs(spot - cellSpot(theirs)));
      if (!spots.some(near)) drawNumber(pen, seat, spots[spots.length - 1], 0, 0);
    }
    for (const [seat, cell] of cursors) {
      const [right, down] = PLACES[seat - 1];
      pen.path("rings", cellSpot(cell), square(46), `their-cursor seat-${seat}`);
      drawNumber(pen, seat, cellSpot(cell), right * 36, down * 36);
    }
  }

  /** @param {any} message */
  function hear({ type, seat, cell, writes, seats: present }) {
    if (type === "board") own.set(seat);
    if (present) showSeats(present);
    if (present || type === "joined") sendCursor();
    if (type === "cursor" && onBoard(puzzle, cellSpot(cell))) cursors.set(seat, cell);
    if (type === "move" && seat !== own.get() && writes.length) {
      const spots = writes.map(spotOf);
      lastMoves.set(seat, spots);
      setTimeout(() => {
        if (lastMoves.get(seat) === spots && lastMoves.delete(seat)) draw();
      }, MOVE_SHOWN_MS);
    }
    draw();
  }

  /** @param {Play} play */
  function part({ board }) {
    follow(() => marks.get() && board.set({ overlay }));
    board.set({
      onCursor() {
        cursor = board.cursor;
        sendCursor();
      },
    });
    const look = {
      class: "company",
      "aria-label": t("Players"),
      hidden: () => !seats.get().length,
    };
    return h("ul", look, () => distinct(seats.get).map((seat) => chip(board, seat)));
  }

  return { part, hear, seat: own.get, seats: seats.get, hasOthers, lose: () => showSeats([]) };
}

/** @type {(pen: Pen, seat: number, spot: Spot, right: number, down: number) => void} */
function drawNumber(pen, seat, spot, right, down) {
  pen.piece("pennants", spot, `their-number seat-${seat}`, (x, y) => [
    svg("circle", { cx: x + right, cy: y + down, r: 24 }),
    svg("text", { x: x + right, y: y + down + 13 }, `${seat}`),
  ]);
}
