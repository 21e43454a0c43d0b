// The link to a room, to copy or to scan. Its sheet is invite.css.

import { dress, h } from "../platform/dom.js";
import { root } from "../platform/host.js";
import { t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { door } from "./door.js";
import { isOnlyHere } from "./network.js";
import { qrPicture } from "./qr.js";
import { copyFrom, linkField } from "./rows.js";

/**
 * None is shown that no other device could open.
 * @param {string} hash a page's address from its #, as in "#/together/CODE"
 */
export const qrCode = (hash) => () =>
  !isOnlyHere() && dress(qrPicture(root + hash), { class: "share-qr qr-code" });

/** @param {string} hash */
export function linkToCopy(hash) {
  const field = dress(linkField(root + hash), { "aria-label": t("Link to join") });
  /** @type {HTMLElement} */
  const copy = button({ label: t("Copy link"), run: () => copyFrom(field, copy) });
  return h("div", { class: "invite-link" }, field, copy);
}

/** Both. @param {string} hash @param {import("../platform/dom.js").Child} [typed] way in */
export const invite = (hash, typed) =>
  h("div", { class: "invite" }, qrCode(hash), typed, linkToCopy(hash), door());
