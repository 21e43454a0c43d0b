import { buildFrame } from "./shell/frame.js";
import { startRouter } from "./shell/router.js";
import { ROUTES } from "./shell/routes.js";

buildFrame(ROUTES);
startRouter(ROUTES);
addEventListener("gamepadconnected", async () => (await import("./shell/pad.js")).listen(), {
  once: true,
});
// The first board should not have to share the line with all the rest.
if (navigator.serviceWorker) setTimeout(() => import("./offline/install.js").catch(() => {}), 3000);
