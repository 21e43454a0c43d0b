// The player's one attempt at each chart, as this browser remembers it and tells it to the server.

/** @import {Link, Solution} from "../../board/types.js" */
import { loopLinks } from "../../board/spots.js";
import { saveName } from "../../platform/player-name.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { changeSettings, settings } from "../../platform/settings.js";
import { namesUnder, Stored } from "../../platform/storage.js";

/**
 * @typedef {keyof typeof import("./words.js").CAUSES} Cause Why an attempt stays local.
 * @typedef {{milliseconds: number, walls: readonly Link[], cause: Cause | null, sent: boolean}} Finish
 * @typedef {{cause: Cause | null, elapsed: number, finish?: Finish}} Attempt
 * @typedef {{name: string | null, milliseconds: number, yours: boolean}} Record
 *
 * @typedef {object} Standing What the server knows of one chart.
 * @property {Record | null} record
 * @property {{cause: Cause | null, milliseconds: number | null, solution: Solution | null} | null} attempt
 * @property {string | null} [name] The player's.
 * @property {number} [streak]
 */

export const SHELF = "chart";
export const ATTEMPTS = "attempt/";
const PATIENCE_MS = 10_000;

/** Says no, or throws. @param {Attempt} attempt */
export const isAttempt = ({ elapsed, finish }) =>
  elapsed >= 0 &&
  (!finish || (finish.milliseconds >= 0 && finish.walls.flat(2).every(Number.isInteger)));

/** @type {(id: string) => Stored<Attempt>} */
export const attemptAt = (id) => new Stored(ATTEMPTS + id, isAttempt);

export const attempted = () => namesUnder(ATTEMPTS);

/** @type {(id: string, change: (attempt: Attempt) => Partial<Attempt>) => Attempt} */
export const amend = (id, change) =>
  attemptAt(id).update((attempt = { cause: null, elapsed: 0 }) => ({
    ...attempt,
    ...change(attempt),
  }));

/** Null if it could not be told. @type {(id: string, verb: string, body: object) => Promise<Standing | null>} */
const tell = (id, verb, body) =>
  unlessAway(
    askServer(`app/charts/${id}/${verb}`, { body, signal: AbortSignal.timeout(PATIENCE_MS) }),
  );

/** The first cause is the one that is kept. @param {string} id @param {Cause} cause */
export function keepLocal(id, cause) {
  if (attemptAt(id).read()?.cause) return;
  amend(id, () => ({ cause }));
  tell(id, "unrank", { cause });
}

/** Take the server's word on an attempt. @param {string} id @param {Standing} standing */
export function adopt(id, { attempt }) {
  if (!attempt) return;
  const { cause, milliseconds, solution } = attempt;
  if (milliseconds === null || !solution) amend(id, (own) => ({ cause: own.cause ?? cause }));
  else
    amend(id, () => ({ finish: { milliseconds, cause, walls: loopLinks(solution), sent: true } }));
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

/** @param {string} id @param {Omit<Finish, "sent">} finish */
async function send(id, finish) {
  const standing = await tell(id, "finish", finish);
  if (standing) adopt(id, standing);
  return standing;
}

/** Hand in the finishes that were made out of the server's reach. */
export async function catchUp() {
  for (const id of attempted()) {
    const finish = attemptAt(id).read()?.finish;
    if (finish && !finish.sent && !(await send(id, finish))) return;
  }
}

/** The name that either side remembers, which both then do. @param {string | null} [known] to the server */
export async function agreeName(known) {
  if (known && known !== settings().name) changeSettings({ name: known });
  else if (!known && settings().name) await unlessAway(saveName(settings().name));
  return settings().name;
}
