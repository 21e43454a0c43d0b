// Keeps the game in the browser, for play with no network, and moves on to a new release.

import { isReached } from "../features/levels/progress.js";
import { LEVELS } from "../play/levels.js";

const { serviceWorker } = navigator;
// Until the worker has every file, the game simply goes on using the network.
const registration = await serviceWorker.register("service-worker.js").catch(() => {});

/** The next level is stocked too, as it may be unlocked on the way. */
function stock() {
  const levels = Math.min(LEVELS.filter(isReached).length + 1, LEVELS.length);
  registration?.active?.postMessage({ levels });
}

let [controlled, outdated] = [Boolean(serviceWorker.controller), false];
serviceWorker.addEventListener("controllerchange", () => {
  [controlled, outdated] = [true, controlled];
});
serviceWorker.ready.then(stock);
addEventListener("online", stock);
addEventListener("hashchange", () => {
  // On the way to a list a reload costs nothing. On a chart it would cost the rank.
  const onBoard = document.querySelector(".play") || /^#\/\w+\//.test(location.hash);
  if (outdated && !onBoard) location.reload();
  else stock();
});
