// A game that was opened on its server's own computer: whether other devices can come in, and the
// address that links then carry. The page itself stays where it is, with its saves.

import { hasServer, isEmbed, root } from "../platform/host.js";
import { askServer, unlessAway } from "../platform/server.js";
import { pageSignal } from "../platform/signals.js";
import { distinct, state } from "../platform/state.js";
import { t } from "../platform/words.js";

/**
 * @typedef {object} Network
 * @property {string | null} address At which other devices come in.
 * @property {boolean} always_open
 * @property {{address: string, adapter: string}[]} addresses The likeliest first.
 */

const LOOK_EVERY_MS = 3000;
const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(root.hostname);

const known = state(/** @type {Network | null} */ (null));
let [asked, answered] = [0, 0];

/** Null wherever this browser has no say in it. */
export const network = () => distinct(known.get);

/** Whether no other device can open this game's links. */
export const isOnlyHere = () => isLocal && !distinct(() => known.get()?.address);

export const ONLY_HERE = t("This link works only on this computer.");
export const onlyHereNote = () => isOnlyHere() && ONLY_HERE;

/** With our links as other devices can open them. @param {string} text */
export function outward(text) {
  const site = new URL(root);
  site.hostname = distinct(() => known.get()?.address) ?? root.hostname;
  return text.replaceAll(root.href, site.href);
}

/** @param {string} [address] "" keeps them out, and none changes nothing */
export async function letIn(address) {
  const turn = ++asked;
  const answer = await askServer("app/network", { body: { address } });
  if (turn > answered) known.set(answer);
  answered = Math.max(answered, turn);
}

/** Another tab may have changed it, or a restart, or the computer may be on another network. */
const lookAgain = () => isLocal && hasServer && !isEmbed && unlessAway(letIn());

/** For as long as this is shown. @param {HTMLElement} element */
export function keptCurrent(element) {
  const watching = setInterval(() => element.isConnected && lookAgain(), LOOK_EVERY_MS);
  pageSignal()?.addEventListener("abort", () => clearInterval(watching));
  return element;
}

lookAgain();
addEventListener("focus", lookAgain);
