// How the board is drawn, with a small board that shows it.

/** @import {Cell, Puzzle} from "../../board/types.js" */
/** @import {Settings} from "../../saves/settings.js" */
import { picture } from "../../board/picture.js";
import { linksAlong } from "../../board/spots.js";
import { fill, h } from "../../platform/dom.js";
import { t, tc } from "../../platform/words.js";
import { changeSettings, settings } from "../../saves/settings.js";
import { choice } from "../../shell/controls.js";
import { toggle } from "../../shell/fields.js";

/** @type {{value: Settings["look"], label: string}[]} */
const LOOKS = [
  { value: "castle", label: t("Castle") },
  { value: "paper", label: tc("look of the board", "Paper") },
];
/** @type {{value: Settings["line"], label: string}[]} */
const LINES = [
  { value: "usual", label: tc("colour of the line", "Plain") },
  { value: "green", label: t("Green") },
  { value: "blue", label: t("Blue") },
  { value: "violet", label: t("Violet") },
  { value: "orange", label: t("Orange") },
];
/** @type {Puzzle} */
const SAMPLE = {
  width: 7,
  height: 3,
  clues: [
    { cell: [1, 1], colour: "white" },
    { cell: [0, 3], colour: "black", arrow: { direction: "left", number: 2 } },
    { cell: [1, 6], colour: "grey" },
  ],
};
/** Row and column, cell by cell. */
const WALL = "23 22 21 20 10 00 01 02 12 13 14"
  .split(" ")
  .map(([row, column]) => /** @type {Cell} */ ([Number(row), Number(column)]));

export function lookFields() {
  const now = settings();
  const sample = h("div");
  const draw = (/** @type {boolean} */ shadeSides) =>
    fill(sample, picture(SAMPLE, { marks: { walls: linksAlong(WALL) }, shadeSides }));
  const note = t("As far as your own wall and marks decide them.");
  return [
    choice(t("Board"), LOOKS, now.look, (look) => changeSettings({ look })),
    choice(t("Line"), LINES, now.line, (line) => changeSettings({ line })),
    toggle(t("Shade inside and outside"), note, now.shadeSides, (shadeSides) => {
      changeSettings({ shadeSides });
      draw(shadeSides);
    }),
    draw(now.shadeSides),
  ];
}
