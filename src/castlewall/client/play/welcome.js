// What a newcomer is told: the game's name, its goal and the gesture, and what the clues mean.

/** @import {Clue, Puzzle} from "../board/types.js" */
import { h, svg } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { isNewcomer } from "../saves/newcomer.js";
import { ICONS, icon } from "../shell/icons.js";

/** @type {readonly Pick<Clue, "colour" | "arrow">[]} */
const USUAL_CLUES = [
  { colour: "white", arrow: { direction: "right", number: 2 } },
  { colour: "black" },
];
const SIDES = { white: t("inside"), black: t("outside"), grey: t("either side") };
const LOOP = "M5 5h30v20H25v10H5z";

/** What these clues mean, and no others. @param {typeof USUAL_CLUES} clues */
export function keyTo(clues) {
  /** @type {(colour: string, face: string, words: string) => HTMLElement} */
  const entry = (colour, face, words) => h("li", {}, h("i", { class: colour }, face), words);
  const sides = Object.entries(SIDES).flatMap(([side, words]) =>
    clues.some(({ colour }) => colour === side) ? entry(side, "", words) : [],
  );
  const counts =
    clues.some(({ arrow }) => arrow) && entry("white", "2→", t("2 cell-to-cell links that way"));
  return sides.length > 0 && h("ul", { class: "key" }, ...sides, counts);
}

/** A fingertip draws a wall round a white clue, and past a black one. */
const gesture = () =>
  svg(
    "svg",
    { class: "board-drawing gesture", viewBox: "-1 -1 42 42", "aria-hidden": "true" },
    svg("rect", { class: "ground", width: 40, height: 40, rx: 2 }),
    svg("path", { class: "court", d: LOOP }),
    svg("path", { class: "squares", d: "M10 0v40M20 0v40M30 0v40M0 10h40M0 20h40M0 30h40" }),
    svg("rect", { class: "in", x: 11, y: 11, width: 8, height: 8, rx: 1.5 }),
    svg("rect", { class: "out", x: 31, y: 31, width: 8, height: 8, rx: 1.5 }),
    ...["edge", "top", "finger"].map((part) =>
      svg("path", { class: part, d: LOOP, pathLength: 1 }),
    ),
  );

/** @param {Puzzle} [puzzle] that it stands beside */
export function welcomeTo(puzzle) {
  const back = new URLSearchParams({ for: location.hash.slice("#/".length) });
  return h(
    "section",
    { class: "greeting", "aria-label": t("How to play") },
    h("b", {}, icon(ICONS.tower), t("Castle Wall")),
    gesture(),
    h("p", {}, t("Drag from cell to cell to draw one closed wall.")),
    keyTo(puzzle?.clues ?? USUAL_CLUES),
    h("a", { href: `#/intro?${back}` }, t("Learn in a minute")),
  );
}

/** Whoever has just made a shared board has had it, and needs the room for the invitation. */
export const needsWelcome = () => isNewcomer() && !history.state?.madeHere;

/** For a page that leads to boards. */
export const welcome = () => isNewcomer() && welcomeTo();
