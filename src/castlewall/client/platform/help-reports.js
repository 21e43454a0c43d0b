// The server has to hear of help that it did not give, or it would rank the attempt: that of the
// browser's own engine, and another player's moves in a link.

import { readList, writeList } from "./kept-list.js";
import { askServer, unlessAway } from "./server.js";

const [UNREPORTED, SEEN] = ["unreported-help-1", "unreported-links-1"];
/** Boards that were only opened in a pack, which is no cause to accuse a contestant. */
const UNPACKED = "unreported-packs-1";
const [AT_ONCE, MOST_SEEN] = [200, 20];

/** It is reported with the next help. @param {string} board as our own link, from its # */
export const keepSeen = (board) =>
  writeList(SEEN, [...new Set([...readList(SEEN), board])].slice(-MOST_SEEN));

/**
 * Report these, and any that did not get through before. False if some are still to report.
 * @param {string[]} boards the `helped` of a reply @param {string} [operation] that gave it
 * @returns {Promise<boolean>}
 */
export async function reportHelp(boards = [], operation = "") {
  const own = operation === "unpack" ? UNPACKED : UNREPORTED;
  if (boards.length) writeList(own, [...new Set([...readList(own), ...boards])]);
  const list = [UNREPORTED, UNPACKED].find((name) => readList(name).length);
  const [board] = readList(SEEN);
  if (!list) return !board || report(SEEN, [board], "seen", { board, agreed: true });
  const sent = readList(list).slice(0, AT_ONCE);
  return report(list, sent, "helped", {
    boards: sent,
    operation: list === UNPACKED ? "unpack" : "",
  });
}

/** @type {(list: string, sent: string[], route: string, body: object) => Promise<boolean>} */
async function report(list, sent, route, body) {
  if (!(await unlessAway(askServer(`app/${route}`, { body })))) return false;
  writeList(
    list,
    readList(list).filter((board) => !sent.includes(board)),
  );
  return reportHelp();
}
