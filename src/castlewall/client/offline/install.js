// Keeps the game in the browser, for play with no network, and moves on to a new release or
// language.

import { isReached } from "../features/levels/progress.js";
import { isAllSaved } from "../platform/browser-storage.js";
import { reportHelp } from "../platform/help-reports.js";
import { hasServer } from "../platform/host.js";
import { isOutdated } from "../platform/release.js";
import { layAside } from "../platform/spare-boards.js";
import { firstWanted, wantedLanguage } from "../platform/words.js";
import { LEVELS } from "../saves/levels.js";
import "../platform/keeping.js";

const { serviceWorker } = navigator;

/** One after another, so that no gap is filled twice. */
let layingAside = Promise.resolve();

/** The next level gets spares too, as it may be unlocked on the way. */
function keepSpares() {
  if (!hasServer || !serviceWorker?.controller) return;
  const levels = Math.min(LEVELS.filter(isReached).length + 1, LEVELS.length);
  layingAside = layingAside.then(() => layAside(levels));
}

serviceWorker?.addEventListener("controllerchange", keepSpares);
addEventListener("hashchange", () => {
  // On the way to a list a reload costs nothing. On a chart it would cost the rank.
  const onBoard = document.querySelector(".play") || /^#\/\w+\//.test(location.hash);
  // The language may have been changed in another tab.
  const stale = isOutdated() || wantedLanguage() !== firstWanted;
  if (stale && !onBoard && isAllSaved()) location.reload();
  else keepSpares();
});

function useTheLine() {
  keepSpares();
  if (hasServer) reportHelp();
}

addEventListener("online", useTheLine);
useTheLine();
