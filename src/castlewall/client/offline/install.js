// Keeps the game in the browser, for play with no network, and moves on to a new release.

import { isReached, LEVELS } from "../pages/campaign.js";

const { serviceWorker } = navigator;
// Until the worker has every file, the game simply goes on using the network.
const registration = await serviceWorker.register("service-worker.js").catch(() => {});

/** The next level is stocked too, as it may be unlocked on the way. */
function stock() {
  const levels = Math.min(LEVELS.filter(isReached).length + 1, LEVELS.length);
  registration?.active?.postMessage({ levels });
}

/** Between two pages a reload costs nothing. A chart's would cost its rank. */
function moveOn() {
  if (!/^#\/(chart|daily)\//.test(location.hash)) registration?.waiting?.postMessage("take-over");
}

let controlled = Boolean(serviceWorker.controller);
serviceWorker.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});
serviceWorker.ready.then(stock);
addEventListener("online", stock);
addEventListener("hashchange", () => {
  stock();
  moveOn();
});
moveOn();
