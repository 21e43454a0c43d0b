// Every page. The first part of the address after `#/` picks one; the first is home.

import { t, tc } from "./platform/words.js";
import { ICONS } from "./shell/icons.js";

const [PLAY, FORMS, COACH] = ["play/play.css", "shell/forms.css", "play/coach/coach.css"];
const ATTEMPT = "play/attempt/attempt.css";
const CONTEST = [PLAY, FORMS, "features/contest/contest.css"];
const PACKS = [PLAY, FORMS, "features/packs/packs.css"];

/** @type {import("./shell/types.js").Route[]} */
export const ROUTES = [
  {
    name: "",
    page: () => import("./features/levels/list.js"),
    styles: ["features/levels/levels.css", "features/levels/castle.css"],
    nav: { group: "Play", label: t("Levels"), icon: ICONS.tower },
  },
  {
    name: "level",
    page: () => import("./features/levels/level.js"),
    styles: [PLAY, "features/levels/castle.css"],
    under: "",
  },
  {
    name: "atlas",
    page: () => import("./features/atlas/list.js"),
    styles: [ATTEMPT, "features/atlas/atlas.css"],
    nav: { group: "Play", label: t("Atlas"), icon: ICONS.map },
  },
  {
    name: "chart",
    page: () => import("./features/atlas/chart.js"),
    styles: [PLAY, ATTEMPT],
    under: "atlas",
  },
  {
    name: "daily",
    page: () => import("./features/daily/page.js"),
    styles: [PLAY, ATTEMPT, "play/calendar.css", "features/daily/daily.css"],
    nav: { group: "Play", label: t("Daily"), icon: ICONS.day },
  },
  {
    name: "free",
    page: () => import("./features/free/page.js"),
    styles: [PLAY, FORMS],
    nav: { group: "Play", label: t("Free play"), icon: ICONS.fresh },
  },
  {
    name: "open",
    page: () => import("./features/open/page.js"),
    styles: [FORMS],
    nav: { group: "Play", label: tc("page", "Open"), icon: ICONS.folder },
  },
  {
    name: "opened",
    page: () => import("./features/open/opened.js"),
    styles: [PLAY],
    under: "open",
  },
  {
    name: "board",
    page: () => import("./features/open/link.js"),
    styles: [PLAY],
    under: "open",
  },
  { name: "pack", page: () => import("./features/packs/link.js"), styles: PACKS, under: "open" },
  { name: "packs", page: () => import("./features/packs/page.js"), styles: PACKS, under: "open" },
  { name: "contest", page: () => import("./features/contest/page.js"), styles: CONTEST },
  { name: "host", page: () => import("./features/contest/host.js"), styles: CONTEST },
  {
    name: "together",
    page: () => import("./features/together/page.js"),
    styles: [PLAY, "shell/invite.css", "features/together/together.css"],
  },
  {
    name: "guide",
    page: () => import("./features/guide/page.js"),
    styles: ["features/guide/guide.css", COACH],
    nav: { group: "Learn", label: t("Guide"), icon: ICONS.book },
  },
  {
    name: "intro",
    page: () => import("./features/guide/intro.js"),
    styles: [PLAY],
    under: "guide",
  },
  {
    name: "lessons",
    page: () => import("./features/lessons/list.js"),
    styles: ["features/lessons/lessons.css"],
    nav: { group: "Learn", label: t("Lessons"), icon: ICONS.lamp },
  },
  {
    name: "lesson",
    page: () => import("./features/lessons/lesson.js"),
    styles: [PLAY, COACH, "features/lessons/lessons.css"],
    under: "lessons",
  },
  {
    name: "stats",
    page: () => import("./features/stats/page.js"),
    styles: [FORMS, "play/calendar.css", "features/stats/stats.css"],
    nav: { group: "Learn", label: t("Statistics"), icon: "M5 20v-7m7 7V4m7 16V9" },
  },
  {
    name: "review",
    page: () => import("./features/review/page.js"),
    styles: [PLAY, COACH, "features/review/review.css"],
    under: "stats",
  },
  {
    name: "editor",
    page: () => import("./features/editor/page.js"),
    styles: [PLAY, FORMS, "features/editor/editor.css"],
    nav: { group: "Make", label: t("Editor"), icon: ICONS.pen },
  },
  {
    name: "book",
    page: () => import("./features/book/page.js"),
    styles: [FORMS],
    nav: { group: "Make", label: tc("page", "Book"), icon: ICONS.print },
  },
];
