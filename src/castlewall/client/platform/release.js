// Has the service worker store the release that the host has. offline/worker.js is its side.

import { ServerGone } from "./deadline.js";
import { root } from "./host.js";
import { retrying } from "./retry.js";

const { serviceWorker } = navigator;
let [controlled, outdated] = [Boolean(serviceWorker?.controller), false];
serviceWorker?.addEventListener("controllerchange", () => {
  [controlled, outdated] = [true, controlled];
});

/** Whether a newer release than this page's is stored, so that a reload would run it. */
export const isOutdated = () => outdated;

/** One try, which throws `ServerGone` unless all of the release has come. */
export async function keepRelease() {
  const held = await serviceWorker.getRegistration();
  const isOurs = held?.active && held.scope === root.href;
  const asked = isOurs ? held.update() : serviceWorker.register("service-worker.js");
  const registration = await asked.catch((error) => {
    // Any other is the browser's refusal to store a site at all.
    throw error instanceof TypeError || /MIME/.test(error.message) ? new ServerGone() : error;
  });
  if (!registration) throw new Error("no service worker");
  const coming = registration.installing ?? registration.waiting;
  while (coming && coming.state !== "activated") {
    if (coming.state === "redundant") throw new ServerGone();
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
}

/** @type {Promise<boolean> | undefined} */
let keeping;

/** True once a whole release is stored, and false if this browser will store none. */
export function untilKept() {
  keeping ??= retrying(keepRelease).then(
    () => true,
    () => false,
  );
  return controlled || keeping;
}
