// The link and its QR code: beside the board while the player is alone, and larger on request.

import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { openDialog } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { invite, linkToCopy, ONLY_HERE, qrCode } from "../../shell/invite.js";

const WHO = t("Anyone with this link can draw here, up to eight at a time.");

/** @param {string} code @returns {import("../../shell/types.js").Command} */
export const inviteCommand = (code) => ({
  label: t("Invite"),
  icon: ICONS.share,
  run: () => openDialog(t("Invite"), h("p", {}, WHO), invite(`#/together/${code}`)),
});

/** @param {string} code */
export function invitation(code) {
  const hash = `#/together/${code}`;
  const words = h("p", {}, ONLY_HERE || WHO);
  return h("div", { class: "invitation" }, qrCode(hash), words, linkToCopy(hash));
}
