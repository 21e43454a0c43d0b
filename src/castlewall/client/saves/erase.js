// Erase, and what is kept so that it can be taken back. That belongs to the tab, and ends with it.

import { allNames, atOnce, eraseAll, getText } from "../platform/browser-storage.js";
import { hasCopies } from "../platform/host.js";
import { addErrand, copyState, randomCode } from "./copy-state.js";
import { tabRecord } from "./tab.js";
import { addTexts } from "./transfer.js";

/**
 * @typedef {object} Erased
 * @property {[string, string][]} texts
 * @property {string | null} receipt The server's account of the records that it has erased.
 * @property {boolean} [unsure] The server may never have erased them.
 * @property {string} [code] By which a linked device returns to the others.
 */

/** One for each Erase, the earliest first. @type {import("./tab.js").TabRecord<Erased[]>} */
const erased = tabRecord("erased-progress");

/** Before the server is asked to erase, in case its answer is lost. @param {string} receipt */
export const expectErasure = (receipt) =>
  erased.write([...(erased.read() ?? []), { texts: [], receipt, unsure: true }]);

/** The server's copy goes at the next exchange. @param {string | null} receipt */
export function erase(receipt) {
  /** @type {Erased["texts"]} */
  const texts = allNames().map((name) => [name, getText(name) ?? ""]);
  const code = hasCopies ? randomCode() : undefined;
  const all = [...(erased.read() ?? []), { texts, receipt, code }];
  if (code) addErrand({ path: "copy/erase", code });
  eraseAll();
  // A storage that was full has room for the errand only now.
  if (code) copyState.write(copyState.read());
  erased.write(all);
}

export const canBringBack = () => Boolean(erased.read());

export const receipts = () => (erased.read() ?? []).filter(({ receipt }) => receipt);

/** At the next exchange, a device that was linked returns to the others. */
export function relink() {
  for (const { code } of erased.read()?.toReversed() ?? []) {
    if (code) addErrand({ path: "devices/join", code });
  }
}

/** It joins whatever was done since. */
export function bringBack() {
  atOnce(() => {
    for (const { texts } of erased.read()?.toReversed() ?? []) addTexts(new Map(texts));
  });
  erased.write(null);
}
