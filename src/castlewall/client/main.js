import { buildFrame } from "./shell/frame.js";
import { startRouter } from "./shell/router.js";
import { ROUTES } from "./shell/routes.js";

buildFrame(ROUTES);
startRouter(ROUTES);
addEventListener("gamepadconnected", async () => (await import("./shell/pad.js")).listen(), {
  once: true,
});
