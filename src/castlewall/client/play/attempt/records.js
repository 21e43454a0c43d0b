// What the browser and the server's records tell each other about attempts.

import { loopLinks } from "../../board/spots.js";
/** @import {Link, Puzzle, Solution} from "../../board/types.js" */
/** @import {Cause, Result} from "./attempts.js" */
import { reportHelp } from "../../platform/help-reports.js";
import { hasServer } from "../../platform/host.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { changeSettings, settings } from "../../platform/settings.js";
import { amend, attemptAt, finishOf } from "./attempts.js";

/**
 * @typedef {{name: string | null, milliseconds: number, yours: boolean}} ChartRecord
 * @typedef {{cause: Cause | null, milliseconds: number | null, solution: Solution | null}} Timed
 *
 * @typedef {object} Standing What the server knows of one chart.
 * @property {ChartRecord | null} record
 * @property {Timed | null} attempt
 * @property {number} [streak]
 */

/** After this the server's clock has run too long for the time to mean anything. */
const RETRY_MS = 5 * 60_000;
/** When each chart was asked for whose clues never came. @type {Map<string, number>} */
const unseenSince = new Map();

/**
 * Null where there is no server, or it does not answer.
 * @type {(path: string, options: {body?: object, signal?: AbortSignal}) => Promise<any>}
 */
export const askRecords = async (path, options) =>
  hasServer ? unlessAway(askServer(`app/${path}`, options)) : null;

/** @type {(id: string, verb: string, body: object) => Promise<Standing | null>} */
const tell = (id, verb, body) => askRecords(`charts/${id}/${verb}`, { body });

/** Take the server's word on an attempt. @param {string} id @param {Standing} standing */
export function adopt(id, { attempt, record }) {
  if (record?.yours && record.name && record.name !== settings().name) {
    changeSettings({ name: record.name });
  }
  if (!attempt) return;
  const { cause, milliseconds, solution } = attempt;
  if (milliseconds !== null && solution) {
    const walls = loopLinks(solution);
    amend(id, () => ({ finish: { milliseconds, cause, walls, sent: true } }));
  } else if (!unseenSince.has(id)) amend(id, (own) => ({ cause: own.cause ?? cause }));
}

/**
 * The server's clock starts as it hands over the clues. If they never came, as after Back on a
 * slow line, asking again keeps the rank, and the clock runs on from the first time.
 * @type {(id: string, signal: AbortSignal) => Promise<{puzzle: Puzzle}>}
 */
export async function startAttempt(id, signal) {
  const waited = Date.now() - (unseenSince.get(id) ?? -Infinity);
  const body = { cause: finishOf(id) ? "reloaded" : null, unseen: waited < RETRY_MS };
  if (!body.unseen) unseenSince.set(id, Date.now());
  const started = await askServer(`app/charts/${id}/start`, { body, signal });
  unseenSince.delete(id);
  adopt(id, started);
  if (body.unseen) amend(id, () => ({ elapsed: Math.max(waited, 0) }));
  return started;
}

/** The first cause is the one that is kept. @param {string} id @param {Cause} cause */
export function unrank(id, cause) {
  if (attemptAt(id).read()?.cause) return;
  amend(id, () => ({ cause }));
  tell(id, "unrank", { cause });
}

/**
 * Saved here first, as a finish that did not get through, so that a closed tab loses nothing.
 * @type {(id: string, walls: readonly Link[], milliseconds: number) => Promise<Standing | null>}
 */
export function finishAttempt(id, walls, milliseconds) {
  const { cause } = amend(id, ({ cause }) => ({
    finish: { milliseconds, walls, cause: cause ?? "unreachable", sent: false },
  }));
  return send(id, { walls, milliseconds, cause });
}

/** @param {string} id @param {Omit<Result, "sent">} result */
async function send(id, { walls, milliseconds, cause }) {
  if (!(await reportHelp())) return null;
  // Lateness is the server's own to find, and it would refuse the word.
  const standing = await tell(id, "finish", {
    walls,
    milliseconds,
    cause: cause === "late" ? null : cause,
  });
  if (standing) adopt(id, standing);
  return standing;
}

/** Hand in those of these finishes that were made out of its reach. @param {string[]} ids */
export async function catchUp(ids) {
  for (const id of ids) {
    const finish = finishOf(id);
    if (finish && !finish.sent && !(await send(id, finish))) return;
  }
}
