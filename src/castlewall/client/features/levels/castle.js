// The castle over the list of levels. Each level is one of its buildings, raised by solving it.

import { svg } from "../../platform/dom.js";

const GROUND = 160;

/** A block with battlements. @type {(x: number, merlons: number, height: number) => string} */
const block = (x, merlons, height) =>
  `M${x} ${GROUND}v${-height}${"h6v5h4v-5".repeat(merlons - 1)}h6V${GROUND}z`;
/** @type {(x: number, width: number, height: number) => string} */
const shaft = (x, width, height) => `M${x} ${GROUND}v${-height}h${width}V${GROUND}z`;
/** @type {(x: number, width: number, height: number, pitch: number) => string} */
const roof = (x, width, height, pitch) =>
  `M${x - 3} ${GROUND - height}l${width / 2 + 3} ${-pitch}l${width / 2 + 3} ${pitch}z`;
/** @type {(x: number, foot: number, half?: number, tall?: number) => string} */
const arch = (x, foot, half = 2.5, tall = 7) =>
  `M${x - half} ${GROUND - foot}v${-tall}a${half} ${half} 0 0 1 ${2 * half} 0v${tall}z`;
/** @type {(x: number, height: number) => string} */
const flag = (x, height) => `M${x} ${GROUND - height}v-15l13 4-13 4`;
/** @type {(x: number, r: number) => string} */
const tree = (x, r) => `M${x} ${GROUND}v-7a${r} ${r * 1.2} 0 1 1 .1 0z`;

/** By level: the part of the view that shows it, then its paths by class. */
const BUILDINGS = [
  [
    "94 104 72 60",
    {
      stone: block(104, 6, 17) + block(240, 6, 17),
      leaf: tree(106, 9) + tree(122, 6) + tree(281, 7) + tree(297, 10),
      flag: flag(147, 17),
    },
  ],
  [
    "158 80 84 84",
    {
      stone: block(177, 5, 46) + block(164, 2, 60) + block(220, 2, 60),
      light: arch(200, 0, 11, 19) + arch(172, 34) + arch(228, 34),
      flag: flag(167, 60),
    },
  ],
  [
    "92 88 76 76",
    {
      stone: shaft(102, 26, 34) + shaft(132, 28, 42),
      roof: roof(102, 26, 34, 15) + roof(132, 28, 42, 19),
      light: arch(115, 21) + arch(146, 26),
    },
  ],
  [
    "22 68 96 96",
    {
      stone: block(34, 3, 58) + block(60, 4, 76),
      light: arch(78, 0, 7, 14) + arch(78, 48) + arch(47, 32),
      flag: flag(73, 76),
    },
  ],
  [
    "290 80 84 84",
    {
      stone: block(84, 26, 52) + block(338, 3, 64),
      light: arch(351, 36) + arch(351, 12),
      flag: flag(351, 64),
    },
  ],
  [
    "236 14 110 110",
    {
      stone: `${shaft(280, 22, 90)}M276 56h30v12l-4 5h-22l-4-5z`,
      roof: roof(276, 30, 104, 26),
      light: arch(291, 91, 2.5, 5) + arch(291, 64),
      flag: flag(291, 130),
    },
  ],
  [
    "148 44 104 104",
    {
      stone: block(157, 9, 94),
      light: arch(175, 68) + arch(200, 66, 4, 9) + arch(225, 68),
      flag: flag(240, 94),
    },
  ],
  [
    "136 -16 128 128",
    {
      stone: shaft(166, 16, 110) + shaft(218, 16, 110) + shaft(186, 28, 126),
      roof: roof(166, 16, 110, 20) + roof(218, 16, 110, 20) + roof(186, 28, 126, 30),
      light: arch(200, 106, 3, 8),
      flag: flag(200, 156),
    },
  ],
];
const BACK_TO_FRONT = [8, 7, 6, 5, 4, 3, 2, 1];

/** @param {number} number @param {boolean} raised */
function building(number, raised) {
  const paths = Object.entries(BUILDINGS[number - 1][1]);
  const drawn = paths.map(([name, d]) => svg("path", { class: name, d }));
  return svg("g", { class: raised && "raised" }, ...drawn);
}

/** @param {string} viewBox @param {(SVGElement | undefined)[]} parts */
const scene = (viewBox, ...parts) =>
  svg("svg", { class: "castle", viewBox, "aria-hidden": "true" }, ...parts);

/** @param {number} number @param {boolean} raised */
export const emblem = (number, raised) =>
  scene(`${BUILDINGS[number - 1][0]}`, building(number, raised));

/** @param {(number: number) => boolean} isRaised @param {SVGElement} [grounds] */
export const panorama = (isRaised, grounds) =>
  scene(
    "0 -16 400 196",
    svg("circle", { class: "sun", cx: 112, cy: 52, r: 34 }),
    svg("path", { class: "hills", d: "M0 160q40-50 110-40t170-8 120 48z" }),
    ...BACK_TO_FRONT.map((number) => building(number, isRaised(number))),
    svg("path", { class: "lawn", d: "M0 160h400q-60 16-200 17T0 160" }),
    svg("path", { class: "road", d: "M189 160h22l12 17h-46z" }),
    grounds,
  );
