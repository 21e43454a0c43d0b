// The link and its QR code: beside the board while the player is alone, and larger on request.

import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";
import { LET_IN } from "../../share/door.js";
import { invite, linkToCopy, qrCode } from "../../share/invite.js";
import { isOnlyHere, keptCurrent, network, ONLY_HERE } from "../../share/network.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";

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
  const words = h("p", {}, () => (isOnlyHere() ? ONLY_HERE : WHO));
  const offer = button({ label: LET_IN, run: inviteCommand(code).run }, "primary shut");
  const first = () => [isOnlyHere() && network() ? offer : qrCode(hash)];
  return keptCurrent(h("div", { class: "board-invitation" }, first, words, linkToCopy(hash)));
}
