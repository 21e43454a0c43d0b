// What the player is told about the browser's storage.

import { followStorage } from "../platform/browser-storage.js";
import { rereadSettings } from "../platform/settings.js";
import { oneOf } from "../platform/shapes.js";
import { saved } from "../platform/storage.js";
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
    written() {
      // Firefox asks the player, so wait until they have done something.
      if (asked || navigator.userActivation?.hasBeenActive === false) return;
      asked = true;
      askToKeep();
    },
  });
}

let asked = false;
/** @type {import("../platform/storage.js").Stored<true>} */
const warned = saved({ name: "warned-of-safari", shape: oneOf(true) });

/** Safari, and every browser on an iPhone, clears a site that was not visited for seven days. */
export const mayBeCleared = async () =>
  navigator.vendor.startsWith("Apple") &&
  !matchMedia("(display-mode: standalone)").matches &&
  !(await navigator.storage?.persisted?.());

export const CLEARING = t(
  "This browser may clear your progress after seven days away. To keep it, add the game to " +
    "your Home Screen or Dock, or use Export in Settings.",
);

async function askToKeep() {
  await navigator.storage?.persist?.().catch(() => {});
  if (!(await mayBeCleared()) || warned.read()) return;
  const warn = () => {
    warned.update(() => true);
    notify(CLEARING, "storage");
  };
  // Between two pages, where it interrupts no move.
  addEventListener("hashchange", warn, { once: true });
}
