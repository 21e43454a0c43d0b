// The link to a room, to copy or to scan. Its sheet is invite.css.

import { h } from "../platform/dom.js";
import { root } from "../platform/host.js";
import { t } from "../platform/words.js";
import { button } from "./controls.js";
import { notify } from "./notices.js";

const RETRY_MS = 5000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** False at an address that others can reach. */
export const ONLY_HERE =
  LOOPBACK.test(root.hostname) &&
  t("This link works only on this computer. To invite others, open the game by its IP address.");

/** @param {string} hash a page's address from its #, as in "#/together/CODE" */
export function qrCode(hash) {
  const src = `app/qr?link=${encodeURIComponent(root + hash)}`;
  const picture = h("img", { class: "qr-code", src, alt: t("QR code of the link") });
  // A room's page outlasts a lost connection, and so must this.
  const retry = () => picture.isConnected && picture.setAttribute("src", src);
  picture.addEventListener("error", () => setTimeout(retry, RETRY_MS));
  return picture;
}

/** @param {string} hash */
export function linkToCopy(hash) {
  const field = h("input", { class: "field", readonly: true, value: root + hash });
  field.ariaLabel = t("Link to join");
  field.addEventListener("focus", () => field.select());
  const copy = button({ label: t("Copy link"), run });

  function run() {
    field.focus();
    // Unlike navigator.clipboard, this also works over plain HTTP, as on a home network.
    const copied = document.execCommand("copy");
    if (!copied) return notify(t("The link is selected: copy it from there."));
    copy.focus();
    notify(t("The link is copied."), "done");
  }
  return h("div", { class: "invite-link" }, field, copy);
}

/** Both. @param {string} hash */
export function invite(hash) {
  const warning = ONLY_HERE && h("small", {}, ONLY_HERE);
  return h("div", { class: "invite" }, qrCode(hash), linkToCopy(hash), warning);
}
