// Puts the parts together, and shows the first page.

import { load } from "./platform/load.js";
import { ROUTES } from "./routes.js";
import { buildFrame } from "./shell/frame.js";
import { startRouter } from "./shell/router.js";
import { tellOfStorage } from "./shell/saving.js";
import { guardSecondPresses } from "./shell/second-press.js";

export function start() {
  guardSecondPresses();
  tellOfStorage();
  buildFrame(ROUTES, async () => {
    const { openSettings } = await load(import("./features/settings/dialog.js"));
    openSettings(() => load(import("./saved.js")));
  });
  // A setter's own site opens on their pack.
  const { home } = document.documentElement.dataset;
  if (home && !location.hash) history.replaceState(null, "", home);
  startRouter(ROUTES);
  addEventListener("gamepadconnected", async () => (await import("./shell/pad.js")).listen(), {
    once: true,
  });
  // The first board should not have to share the line with all the rest.
  const install = () => import("./offline/install.js").catch(() => {});
  setTimeout(install, navigator.serviceWorker?.controller ? 0 : 3000);
}
