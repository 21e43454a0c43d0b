// Over every list, the way back to the contest or the shared board that the player has left.

import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { dropVisit, lastRoom } from "../saves/visits.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { shownAddress } from "../shell/router.js";

export function wayBack() {
  const room = lastRoom();
  if (!room || shownAddress.get().startsWith(room.href)) return null;
  const { href, title } = room;
  return h(
    "aside",
    { class: "way-back" },
    button({ label: t("Back to {title}", { title }), icon: ICONS.back, href }, "quiet"),
    button({ label: t("Not now"), icon: ICONS.close, run: () => dropVisit(href) }, "bare quiet"),
  );
}
