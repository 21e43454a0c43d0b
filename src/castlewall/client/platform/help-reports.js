// The server has to hear of help that the browser's own engine gave, or it would rank the attempt.

import { readList, writeList } from "./kept-list.js";
import { askServer, unlessAway } from "./server.js";

const UNREPORTED = "unreported-help-1";
const AT_ONCE = 200;

/**
 * Report these, and any that did not get through before. False if some are still to report.
 * @param {string[]} boards the `helped` of a reply
 * @returns {Promise<boolean>}
 */
export async function reportHelp(boards = []) {
  const waiting = [...new Set([...readList(UNREPORTED), ...boards])];
  if (!waiting.length) return true;
  writeList(UNREPORTED, waiting);
  const sent = waiting.slice(0, AT_ONCE);
  if (!(await unlessAway(askServer("app/helped", { body: { boards: sent } })))) return false;
  writeList(
    UNREPORTED,
    readList(UNREPORTED).filter((board) => !sent.includes(board)),
  );
  return reportHelp();
}
