// The room that this tab was last in, so that other pages can lead back to it.

import { tabRecord } from "./tab.js";

/** @typedef {{href: string, until: number}} LastRoom `until` it is worth a return */

/** @type {import("./tab.js").TabRecord<LastRoom>} */
const last = tabRecord("last-room-1");

export const noteVisit = last.write;

/** @param {string} href */
export const dropVisit = (href) => last.read()?.href === href && last.write(null);

export function lastRoom() {
  const room = last.read();
  return room && room.until > Date.now() ? room : null;
}
