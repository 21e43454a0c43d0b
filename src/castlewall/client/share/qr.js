// The QR code of any link, with or without a server. Its sheet is share.css.

import { h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { hasServer } from "../platform/host.js";
import { Refusal } from "../platform/refusal.js";
import { retrying } from "../platform/retry.js";
import { isAbort, pageSignal } from "../platform/signals.js";
import { state, unfollowed } from "../platform/state.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { outward } from "./network.js";

/** As in the operation `qr`. */
const LONGEST_LINK = 1200;

/** @param {string} link */
export const fitsQrCode = (link) => link.length <= LONGEST_LINK;

/**
 * The engine draws it, so make it only when it is to be seen.
 * @param {string} link
 */
export const qrPicture = (link) => h("div", { class: "share-qr" }, () => drawn(outward(link)));

/** @param {string} link */
function drawn(link) {
  const shown = state(/** @type {HTMLElement[]} */ ([]));
  /** @param {any} error @param {HTMLElement[]} more */
  function tell(error, ...more) {
    if (!(error instanceof Refusal) && !isAbort(error)) throw error;
    const why = error instanceof Refusal && error.message;
    shown.set([h("small", {}, why || t("The QR code was not made.")), ...more]);
  }
  async function draw() {
    const { svg } = await ask("qr", { link }).catch((error) => {
      tell(error);
      throw error;
    });
    const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    const picture = h("img", { src, alt: t("QR code of the link") });
    picture.onload = () =>
      picture.closest("dialog") && picture.scrollIntoView({ block: "nearest" });
    shown.set([picture]);
  }
  function start() {
    shown.set([h("small", {}, t("Loading…"))]);
    // A room's page outlasts a lost connection, and so must its code.
    retrying(draw, { signal: pageSignal(), patience: hasServer ? Infinity : 0 }).catch((error) =>
      tell(error, button({ label: t("Try again"), run: start })),
    );
  }
  unfollowed(start);
  return [shown.get];
}
