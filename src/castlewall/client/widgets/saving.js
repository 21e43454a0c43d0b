// What the player is told about the browser's storage.

import { followStorage } from "../platform/browser-storage.js";
import { hasCopies } from "../platform/host.js";
import { t } from "../platform/words.js";
import { warnedOfSafari as warned } from "../saves/notes.js";
import { notify } from "../shell/notices.js";
import { refresh } from "../shell/router.js";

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

const isApple = navigator.vendor.startsWith("Apple");
const isApp = matchMedia("(display-mode: standalone)").matches;

/** An app that Safari adds to the Home Screen or Dock has storage of its own. */
export const startedEmpty = isApple && isApp;

/**
 * Safari, and every browser on an iPhone, clears a site that was not visited for seven days.
 * That loses little where a server keeps a copy.
 */
export const mayBeCleared = async () =>
  isApple && !isApp && !hasCopies && !(await navigator.storage?.persisted?.());

export const CLEARING = t(
  "This browser may clear your progress after seven days away. Export in Settings keeps a copy. " +
    "The game on your Home Screen or Dock is never cleared, but starts empty: import the " +
    "copy there.",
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
