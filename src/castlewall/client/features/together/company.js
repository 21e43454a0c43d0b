// Who else is at the board, where they point, and what they last drew. Each goes by a number as
// well as a colour.

/** @import {Pen} from "../../board/canvas.js" */
/** @import {Cell, Spot} from "../../board/types.js" */
/** @import {Play} from "../../play/types.js" */
import { along, disc, square } from "../../board/canvas.js";
import { cellSpot, isLink, onBoard } from "../../board/spots.js";
import { fill, h, svg } from "../../platform/dom.js";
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

/** @param {Play} play @param {(message: object) => unknown} send */
export function createCompany({ board, game, signal }, send) {
  const element = h("ul", { class: "company", "aria-label": t("Players") });
  let own = 0;
  /** @type {number[]} */
  let seats = [];
  /** @type {Map<number, Cell>} */
  const cursors = new Map();
  /** @type {Map<number, Spot[]>} */
  const lastMoves = new Map();
  let [hasPointed, sending] = [false, 0];

  function sendCursor() {
    if (sending || !hasPointed) return;
    sending = window.setTimeout(() => {
      sending = 0;
      if (own && seats.length > 1) send({ type: "cursor", cell: board.cursor });
    }, CURSOR_EVERY_MS);
  }

  /** @param {number} seat */
  function chip(seat) {
    const number = { number: seat };
    const face = h("b", { class: `seat-${seat}` }, `${seat}`);
    if (seat === own) return h("li", { class: "own" }, face, t("You"));
    const label = t("Show where player {number} is", number);
    function onclick() {
      const cell = cursors.get(seat);
      if (cell) board.moveCursor(cell);
      board.focus();
    }
    return h("li", {}, h("button", { type: "button", "aria-label": label, onclick }, face));
  }

  /** @param {number[]} present */
  function showSeats(present) {
    seats = present;
    for (const seat of cursors.keys()) if (!seats.includes(seat)) cursors.delete(seat);
    if (element.contains(document.activeElement)) board.focus();
    fill(element, ...seats.map(chip)).hidden = !seats.length;
  }

  /** @param {Pen} pen */
  function overlay(pen) {
    for (const [seat, spots] of lastMoves) {
      for (const spot of spots) {
        pen.path("glow", spot, isLink(spot) ? along(spot) : disc(8), `their-move seat-${seat}`);
      }
      const cursor = cursors.get(seat);
      const near = (/** @type {Spot} */ spot) =>
        cursor && [0, 1, 256].includes(Math.abs(spot - cellSpot(cursor)));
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
    if (type === "board") own = seat;
    if (present) showSeats(present);
    if (present || type === "joined") sendCursor();
    if (type === "cursor" && onBoard(game.now.puzzle, cellSpot(cell))) cursors.set(seat, cell);
    if (type === "move" && seat !== own && writes.length) {
      const spots = writes.map((/** @type {number} */ write) => write >> 3);
      lastMoves.set(seat, spots);
      setTimeout(() => {
        if (lastMoves.get(seat) === spots && lastMoves.delete(seat)) draw();
      }, MOVE_SHOWN_MS);
    }
    draw();
  }

  const draw = () => signal.aborted || board.set({ overlay });
  board.set({
    onCursor() {
      hasPointed = true;
      sendCursor();
    },
  });
  return {
    element,
    hear,
    seat: () => own,
    seats: () => seats,
    hasOthers: () => seats.length > 1,
    lose() {
      showSeats([]);
      draw();
    },
  };
}

/** @type {(pen: Pen, seat: number, spot: Spot, right: number, down: number) => void} */
function drawNumber(pen, seat, spot, right, down) {
  pen.piece("pennants", spot, `their-number seat-${seat}`, (x, y) => [
    svg("circle", { cx: x + right, cy: y + down, r: 24 }),
    svg("text", { x: x + right, y: y + down + 13 }, `${seat}`),
  ]);
}
