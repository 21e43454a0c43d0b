// What every page with one board has: a header, the board, and a side. Its route lists play.css.

/** @import {Board, Options, Puzzle} from "../board/types.js" */
/** @import {Child} from "../platform/dom.js" */
import { createBoard } from "../board/board.js";
import { picture } from "../board/picture.js";
import { dress, fill, h } from "../platform/dom.js";
import { follow } from "../platform/state.js";
import { t } from "../platform/words.js";

/**
 * @param {Pick<Options, "puzzle"> & Partial<Options>} options @param {AbortSignal} signal
 * @returns {{board: Board, element: HTMLElement, show: (places: Places) => HTMLElement}}
 *
 * @typedef {object} Places
 * @property {() => Puzzle} [puzzle] If it changes.
 * @property {() => string} look Classes.
 * @property {Child[]} header
 * @property {Child[]} [overBoard]
 * @property {Child} [cover] In the board's place.
 * @property {Child[]} side
 * @property {Child[]} tools
 */
export function createLayout(options, signal) {
  const [element, host] = [h("div"), h("div", { class: "board-host" })];
  const board = createBoard(host, options);
  signal.addEventListener("abort", board.destroy);

  /** @param {Places} places */
  function show({ puzzle = () => options.puzzle, look, header, overBoard = [], ...places }) {
    // What the printer gets: the whole board, unmarked.
    const paper = h("div", { class: "paper" });
    addEventListener("beforeprint", () => fill(paper, picture(puzzle(), { judge: false })), {
      signal,
    });
    follow(() => makeRoom(element, puzzle()), signal);
    const tools = { class: "tools", role: "group", "aria-label": t("Tools") };
    return fill(
      dress(element, { class: () => `play ${look()}`.trim() }),
      h("header", {}, ...header),
      fill(host, board.element, ...overBoard),
      h("div", { class: "side" }, ...places.side, h("div", tools, ...places.tools)),
      paper,
      places.cover,
    );
  }
  return { board, element, show };
}

/** Too wide for a phone, where it is clipped. @param {Pick<Puzzle, "width">} puzzle */
export const isLarge = ({ width }) => width > 12;

/** Tells play.css the board's shape. @param {HTMLElement} screen @param {Puzzle} puzzle */
function makeRoom(screen, { width, height }) {
  const { style } = screen;
  // A large board takes all the height that it can get.
  screen.toggleAttribute("data-large", isLarge({ width }));
  style.setProperty("--tall", `${isLarge({ width }) ? 9 : height / width}`);
  style.setProperty("--wide", `${width / height}`);
  style.setProperty("--across", `${width}`);
}
