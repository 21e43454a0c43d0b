// Every page. The first part of the address after `#/` picks one; the first is home.
// menu.js lists those that the menu leads to.

const [PLAY, FORMS, COACH] = ["play/play.css", "shell/forms.css", "coach/coach.css"];
const ATTEMPT = "ranked/ranked.css";
const KEYPAD = "widgets/keypad.css";
const CONTEST = [PLAY, FORMS, "features/contest/contest.css"];
const PACKS = [PLAY, FORMS, "features/packs/packs.css"];

/** @type {import("./shell/types.js").Route[]} */
export const ROUTES = [
  {
    name: "",
    page: () => import("./features/levels/list.js"),
    styles: ["features/levels/levels.css", "features/levels/castle.css"],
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
    styles: [PLAY, ATTEMPT, "widgets/calendar.css", "features/daily/daily.css"],
  },
  {
    name: "free",
    page: () => import("./features/free/page.js"),
    styles: [PLAY, FORMS],
  },
  {
    name: "open",
    page: () => import("./features/open/page.js"),
    styles: [FORMS],
  },
  {
    name: "picture",
    page: () => import("./features/open/picture/page.js"),
    styles: [PLAY, FORMS, KEYPAD, "features/open/picture/picture.css"],
    under: "open",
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
  { name: "work", page: () => import("./features/open/work.js"), styles: [PLAY], under: "open" },
  { name: "pack", page: () => import("./features/packs/link.js"), styles: PACKS, under: "open" },
  { name: "packs", page: () => import("./features/packs/page.js"), styles: PACKS, under: "open" },
  { name: "progress", page: () => import("./features/progress/page.js"), styles: [FORMS] },
  { name: "contest", page: () => import("./features/contest/page.js"), styles: CONTEST },
  { name: "host", page: () => import("./features/contest/host.js"), styles: CONTEST },
  { name: "join", page: () => import("./features/contest/join.js"), styles: CONTEST },
  {
    name: "class",
    page: () => import("./features/contest/class/page.js"),
    styles: [...CONTEST, COACH, "review/review.css", "features/contest/class/class.css"],
  },
  {
    name: "together",
    page: () => import("./features/together/page.js"),
    styles: [PLAY, "share/invite.css", "features/together/together.css"],
  },
  {
    name: "guide",
    page: () => import("./features/guide/page.js"),
    styles: ["features/guide/guide.css", COACH],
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
    styles: [FORMS, "widgets/calendar.css", "features/stats/stats.css"],
  },
  {
    name: "review",
    page: () => import("./features/review/page.js"),
    styles: [PLAY, COACH, "review/review.css"],
    under: "stats",
  },
  {
    name: "again",
    page: () => import("./features/review/again.js"),
    styles: [PLAY, COACH],
    under: "stats",
  },
  {
    name: "editor",
    page: () => import("./features/editor/page.js"),
    styles: [PLAY, FORMS, KEYPAD, "features/editor/editor.css"],
  },
  {
    name: "book",
    page: () => import("./features/book/page.js"),
    styles: [FORMS],
  },
];
