// Over every list, the way back to the contest or the shared board that the player has left.

import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { dropVisit, lastRoom } from "../saves/visits.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { shownAddress } from "../shell/router.js";

/** @type {Record<string, string>} */
const LABELS = { together: t("Back to the shared board"), class: t("Back to the class") };

export function wayBack() {
  const room = lastRoom();
  if (!room || shownAddress.get().startsWith(room.href)) return null;
  const { href } = room;
  const label = LABELS[href.split("/")[1]] ?? t("Back to the contest");
  return h(
    "aside",
    { class: "way-back" },
    button({ label, icon: ICONS.back, href }, "quiet"),
    button({ label: t("Not now"), icon: ICONS.close, run: () => dropVisit(href) }, "bare quiet"),
  );
}
