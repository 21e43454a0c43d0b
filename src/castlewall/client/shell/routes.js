/** Every page. The first part of the address after `#/` picks one; the first line is home. */

import { ICONS } from "./icons.js";

const [PLAY, FORMS, COACH] = ["play/play.css", "shell/forms.css", "coach/coach.css"];

/** @type {import("./types.js").Route[]} */
// biome-ignore format: one line a page
export const ROUTES = [
  { name: "", page: () => import("../pages/levels.js"), styles: ["pages/levels.css", "pages/castle.css"], nav: { group: "Play", label: "Levels", icon: ICONS.tower } },
  { name: "level", page: () => import("../pages/level.js"), styles: [PLAY, "pages/castle.css"], under: "" },
  { name: "atlas", page: () => import("../atlas/list.js"), styles: ["atlas/atlas.css"], nav: { group: "Play", label: "Atlas", icon: ICONS.map } },
  { name: "chart", page: () => import("../atlas/chart.js"), styles: [PLAY, "atlas/atlas.css"], under: "atlas" },
  { name: "daily", page: () => import("../atlas/daily.js"), styles: [PLAY, "atlas/atlas.css"], nav: { group: "Play", label: "Daily", icon: ICONS.day } },
  { name: "free", page: () => import("../free/page.js"), styles: [PLAY, FORMS], nav: { group: "Play", label: "Free play", icon: ICONS.fresh } },
  { name: "open", page: () => import("../pages/open.js"), styles: [FORMS], nav: { group: "Play", label: "Open", icon: ICONS.folder } },
  { name: "opened", page: () => import("../pages/opened.js"), styles: [PLAY], under: "open" },
  { name: "board", page: () => import("../pages/link.js"), styles: [PLAY], under: "open" },
  { name: "guide", page: () => import("../pages/guide.js"), styles: ["pages/guide.css", COACH], nav: { group: "Learn", label: "Guide", icon: ICONS.book } },
  { name: "intro", page: () => import("../guide/intro.js"), styles: [PLAY], under: "guide" },
  { name: "lessons", page: () => import("../lessons/list.js"), styles: ["lessons/lessons.css"], nav: { group: "Learn", label: "Lessons", icon: ICONS.lamp } },
  { name: "lesson", page: () => import("../lessons/lesson.js"), styles: [PLAY, COACH, "lessons/lessons.css"], under: "lessons" },
  { name: "editor", page: () => import("../editor/page.js"), styles: [PLAY, FORMS, "editor/editor.css"], nav: { group: "Make", label: "Editor", icon: ICONS.pen } },
  { name: "book", page: () => import("../pages/book.js"), styles: [FORMS], nav: { group: "Make", label: "Book", icon: ICONS.print } },
];
