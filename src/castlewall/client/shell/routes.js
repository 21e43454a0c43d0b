/** Every page. The first part of the address after `#/` picks one; the first line is home. */

import { ICONS } from "./icons.js";

const PLAY = "play/play.css";

/** @type {import("./types.js").Route[]} */
// biome-ignore format: one line a page
export const ROUTES = [
  { name: "", page: () => import("../pages/levels.js"), styles: ["pages/levels.css", "pages/castle.css"], nav: { group: "Play", label: "Levels", icon: ICONS.tower } },
  { name: "level", page: () => import("../pages/level.js"), styles: [PLAY, "pages/castle.css"], under: "" },
  { name: "open", page: () => import("../pages/open.js"), styles: ["pages/open.css"], nav: { group: "Play", label: "Open", icon: ICONS.folder } },
  { name: "opened", page: () => import("../pages/opened.js"), styles: [PLAY], under: "open" },
  { name: "board", page: () => import("../pages/link.js"), styles: [PLAY], under: "open" },
  { name: "guide", page: () => import("../pages/guide.js"), styles: ["pages/guide.css"], nav: { group: "Learn", label: "Guide", icon: ICONS.book } },
];
