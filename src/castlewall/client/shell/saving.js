// What the player is told about the browser's storage.

import { followStorage } from "../platform/browser-storage.js";
import { rereadSettings } from "../platform/settings.js";
import { t } from "../platform/words.js";
import { notify } from "./notices.js";
import { refresh } from "./router.js";

const TROUBLES = {
  missing: t("This browser lets the game save nothing, so your progress ends with this tab."),
  full: t("The browser’s storage is full, so new progress is not saved. You can play on."),
  damaged: t("Some saved progress is damaged. It is left untouched, and you can play on."),
  newer: t(
    "Some progress was saved by a newer version. It is left untouched, and you can play on.",
  ),
};

export function tellOfStorage() {
  followStorage({
    trouble: (trouble) => notify(TROUBLES[trouble], "storage"),
    erased(here) {
      history.replaceState(null, "", "#/");
      refresh();
      rereadSettings();
      if (!here) notify(t("All progress was erased in another tab."), "storage");
    },
    written() {},
  });
}
