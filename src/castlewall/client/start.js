// Puts the parts together, and shows the first page.

import { MENU } from "./menu.js";
import { allNames, isAllSaved } from "./platform/browser-storage.js";
import { hasCopies } from "./platform/host.js";
import { load } from "./platform/load.js";
import { untilKept } from "./platform/release.js";
import { firstWanted, wantedLanguage } from "./platform/words.js";
import { ROUTES } from "./routes.js";
import { migrate } from "./saves/former.js";
import { buildFrame } from "./shell/frame.js";
import { startRouter } from "./shell/router.js";
import { guardSecondPresses } from "./shell/second-press.js";
import { followLooks } from "./widgets/looks.js";
import { tellOfStorage } from "./widgets/saving.js";
import { wayBack } from "./widgets/way-back.js";

const LATER_MS = 3000;

export async function start() {
  guardSecondPresses();
  tellOfStorage();
  await migrate(() => import("./saves/transfer.js"));
  if (hasCopies) await startCopying();
  followLooks();
  const settings = async () => (await load(import("./features/settings/dialog.js"))).openSettings();
  buildFrame(MENU, settings, wayBack);
  // A setter's own site opens on their pack.
  const { home } = document.documentElement.dataset;
  if (home && !location.hash) history.replaceState(null, "", home);
  startRouter(ROUTES);
  addEventListener("gamepadconnected", async () => (await import("./shell/pad.js")).listen(), {
    once: true,
  });
  // The first board should not have to share the line with all the rest.
  setTimeout(install, navigator.serviceWorker?.controller ? 0 : LATER_MS);
}

/** Only a browser that has lost its storage waits for the server's copy, and not for long. */
async function startCopying() {
  // The browser may not ask twice for a module that it failed to get. The next visit catches up.
  const copying = async () => (await import("./widgets/copying.js").catch(() => {}))?.keepCopy();
  if (!/\bcastlewall_copy=1/.test(document.cookie)) return void setTimeout(copying, LATER_MS);
  const [isEmpty, exchanged] = [!allNames().length, copying()];
  if (!isEmpty) return;
  await Promise.race([exchanged, new Promise((over) => setTimeout(over, LATER_MS))]);
  if (wantedLanguage() !== firstWanted && isAllSaved()) location.reload();
}

/** Once it is stored, no drop in the line can keep it from coming. */
async function install() {
  await untilKept();
  await import("./offline/install.js").catch(() => {});
}
