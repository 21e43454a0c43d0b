// The QR code of any link, with or without a server. Its sheet is share.css.

import { h } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { Refusal } from "../platform/refusal.js";
import { state } from "../platform/state.js";
import { t } from "../platform/words.js";

/** As in the operation `qr`. */
const LONGEST_LINK = 1200;

/** @param {string} link */
export const fitsQrCode = (link) => link.length <= LONGEST_LINK;

/**
 * The engine draws it, so make it only when it is to be seen.
 * @param {string} link @param {AbortSignal} [signal]
 */
export function qrPicture(link, signal) {
  const shown = state(/** @type {HTMLElement} */ (h("small", {}, t("Loading…"))));
  ask("qr", { link }, { signal }).then(
    ({ svg }) => {
      const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      const picture = h("img", { src, alt: t("QR code of the link") });
      picture.onload = () => picture.scrollIntoView({ block: "nearest" });
      shown.set(picture);
    },
    (error) => {
      if (!(error instanceof Refusal) && error.name !== "AbortError") throw error;
      const why = error instanceof Refusal && error.message;
      shown.set(h("small", {}, why || t("The QR code was not made.")));
    },
  );
  return h("div", { class: "share-qr" }, shown.get);
}
