// Keeps the game in the browser, for play with no network, and moves on to a new release or
// language.

import { isReached } from "../features/levels/progress.js";
import { isAllSaved } from "../platform/browser-storage.js";
import { workerEngine } from "../platform/engine.js";
import { reportHelp } from "../platform/help-reports.js";
import { hasEngineFiles, hasServer, savesData } from "../platform/host.js";
import { layAside } from "../platform/spare-boards.js";
import { fetchCatalogue, firstWanted, wantedLanguage } from "../platform/words.js";
import { LEVELS } from "../play/levels.js";

const { serviceWorker } = navigator;
/** Starting the engine is hard work for a phone, so the page has a moment to itself first. */
const ENGINE_AFTER_MS = 3000;

async function warmUp() {
  if (!hasEngineFiles || savesData()) return;
  (await workerEngine().catch(() => {}))?.warmUp();
}

/** One after another, so that no gap is filled twice. */
let layingAside = Promise.resolve();

/** The next level gets spares too, as it may be unlocked on the way. */
function keepSpares() {
  if (!hasServer || !serviceWorker?.controller) return;
  const levels = Math.min(LEVELS.filter(isReached).length + 1, LEVELS.length);
  layingAside = layingAside.then(() => layAside(levels));
}

let [controlled, outdated] = [Boolean(serviceWorker?.controller), false];
serviceWorker?.addEventListener("controllerchange", () => {
  [controlled, outdated] = [true, controlled];
  // The page fetched its catalogue before there was a worker to keep it.
  if (!outdated) fetchCatalogue(firstWanted).catch(() => {});
  keepSpares();
});
addEventListener("hashchange", () => {
  // On the way to a list a reload costs nothing. On a chart it would cost the rank.
  const onBoard = document.querySelector(".play") || /^#\/\w+\//.test(location.hash);
  // The language may have been changed in another tab.
  const stale = outdated || (wantedLanguage() !== firstWanted && isAllSaved());
  if (stale && !onBoard) location.reload();
  else keepSpares();
});

/** Until the worker has every file, the game simply goes on using the network. */
async function keepRelease() {
  const installing = (await serviceWorker?.register("service-worker.js"))?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
}

async function catchUp() {
  keepSpares();
  if (hasServer) reportHelp();
  // On a slow line the engine's megabytes would hold up the pages, so those come first.
  await keepRelease().catch(() => {});
  setTimeout(warmUp, ENGINE_AFTER_MS - performance.now());
}

addEventListener("online", catchUp);
catchUp();
