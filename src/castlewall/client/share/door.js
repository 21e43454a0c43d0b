// The offer to let other devices in, and the way to keep them out again. Its sheet is share.css.

import { h } from "../platform/dom.js";
import { sentences, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { confirm } from "../shell/dialog.js";
import { dropDown, labelled } from "../shell/fields.js";
import { carryOut } from "../shell/notices.js";
import { isOnlyHere, keptCurrent, letIn, network, ONLY_HERE } from "./network.js";

export const LET_IN = t("Let other devices in");
export const KEEP_OUT = { label: t("Keep other devices out"), run: keepOut };

/** After a restart, the players have to find the game where their saves are. */
let lastUsed = "";

export const door = () => keptCurrent(h("div", { class: "door" }, content));

function content() {
  const { address, addresses, always_open } = network() ?? {};
  if (!addresses) return isOnlyHere() && h("small", {}, ONLY_HERE);
  if (address) {
    lastUsed = address;
    return [addressField(address, addresses), !always_open && button(KEEP_OUT, "quiet")];
  }
  if (!addresses.length) {
    return h(
      "p",
      {},
      t("This computer is on no network. Connect it to the one that the others use."),
    );
  }
  const meaning = sentences(
    t("Anyone on this network can then open this game, and see the names on its records."),
    t("They get nothing else of this computer. It lasts until you turn it off or stop the game."),
    t("If your firewall asks, allow it."),
  );
  const { address: likeliest } = addresses.find((own) => own.address === lastUsed) ?? addresses[0];
  return [
    h("b", {}, t("Only this computer can open the game so far.")),
    button({ label: LET_IN, run: () => letIn(likeliest) }, "primary"),
    h("small", {}, meaning),
  ];
}

/** @param {string} chosen @param {import("./network.js").Network["addresses"]} addresses */
function addressField(chosen, addresses) {
  const names = Object.fromEntries(
    addresses.map(({ address, adapter }) => [address, `${address} (${adapter})`]),
  );
  const isGone = !names[chosen];
  if (!isGone && addresses.length === 1) return null;
  const field = dropDown({ [chosen]: chosen, ...names }, chosen);
  field.addEventListener("change", () => carryOut(() => letIn(field.value)));
  const label = isGone
    ? t("This computer no longer has that address.")
    : t("If others cannot open it, try another address");
  return labelled(label, field);
}

async function keepOut() {
  const text = t("Whoever is playing on another device is cut off, until you let them in again.");
  if (await confirm({ title: KEEP_OUT.label, text, yes: t("Keep them out") })) await letIn("");
}
