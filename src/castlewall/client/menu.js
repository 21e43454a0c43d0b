// The menu. An entry leads to its first page, and its others stand as tabs over that page.

import { hasRooms } from "./platform/host.js";
import { t, tc } from "./platform/words.js";
import { ICONS } from "./shell/icons.js";

const CONTESTS = { host: tc("page", "Host"), join: t("Join") };

/** @type {import("./shell/types.js").MenuEntry[]} */
export const MENU = [
  { label: t("Home"), icon: ICONS.tower, pages: { "": t("Home") } },
  {
    label: t("Boards"),
    icon: ICONS.map,
    pages: { atlas: t("Atlas"), daily: t("Daily"), free: t("Free play"), open: tc("page", "Open") },
  },
  {
    label: t("Learn"),
    icon: ICONS.lamp,
    pages: { lessons: t("Lessons"), guide: t("Guide"), stats: t("Statistics") },
  },
  { label: t("Make"), icon: ICONS.pen, pages: { editor: t("Editor"), book: tc("page", "Book") } },
  ...(hasRooms ? [{ label: t("Contests"), icon: ICONS.flag, pages: CONTESTS }] : []),
];
