// What the browser and the server's records tell each other about attempts.

/** @import {Puzzle, Solution} from "../board/types.js" */
/** @import {Cause} from "../saves/types.js" */
import { loopLinks } from "../board/spots.js";
import { reportHelp } from "../platform/help-reports.js";
import { hasServer } from "../platform/host.js";
import { retrying } from "../platform/retry.js";
import { askServer, ServerGone, unlessAway } from "../platform/server.js";
import {
  attemptAt,
  attempted,
  CHARTS,
  causeOf,
  chartSolve,
  confirmSolves,
  isUnsent,
  noteAttempt,
} from "../saves/attempts.js";
import { changeSettings, settings } from "../saves/settings.js";
import { solvesIn } from "../saves/solves/solves.js";

/**
 * @typedef {{name: string | null, milliseconds: number, yours: boolean}} ChartRecord
 * @typedef {{cause: Cause | null, milliseconds: number | null, solution: Solution | null}} Timed
 *
 * @typedef {object} Standing What the server knows of one chart.
 * @property {ChartRecord | null} record
 * @property {Timed | null} attempt
 */

/** After this the server's clock has run too long for the time to mean anything. */
const RETRY_MS = 5 * 60_000;
/** When each chart was asked for whose clues never came. @type {Map<string, number>} */
const unseenSince = new Map();

/**
 * Null where there is no server, or it does not answer.
 * @type {(path: string, options: {body?: object, signal?: AbortSignal}) => Promise<any>}
 */
const askRecords = async (path, options) =>
  hasServer ? unlessAway(askServer(`app/${path}`, options)) : null;

/** Take the server's word on attempts. @param {(Standing & {id: string})[]} standings */
export function adopt(...standings) {
  const name = standings.find(({ record }) => record?.yours)?.record?.name;
  if (name && name !== settings().name) changeSettings({ name });
  const won = standings.flatMap(({ attempt, ...chart }) => {
    if (!attempt) return [];
    const { cause, milliseconds, solution } = attempt;
    if (milliseconds !== null && solution) {
      return { ...chart, milliseconds, cause, walls: loopLinks(solution) };
    }
    if (!unseenSince.has(chart.id) && !chartSolve(chart.id)) noteAttempt(chart.id, cause);
    return [];
  });
  confirmSolves(won);
}

/**
 * The server's clock starts as it hands over the clues. If they never came, as after Back on a
 * slow line, asking again keeps the rank, and the clock runs on from the first time.
 * @type {(id: string, signal: AbortSignal) => Promise<{puzzle: Puzzle, waited: number}>}
 */
export async function startAttempt(id, signal) {
  const waited = Date.now() - (unseenSince.get(id) ?? -Infinity);
  const body = { cause: chartSolve(id) ? "reloaded" : null, unseen: waited < RETRY_MS };
  if (!body.unseen) unseenSince.set(id, Date.now());
  const started = await askServer(`app/charts/${id}/start`, { body, signal });
  unseenSince.delete(id);
  adopt({ ...started, id });
  return { puzzle: started.puzzle, waited: body.unseen ? Math.max(waited, 0) / 1000 : 0 };
}

/** The first cause is the one that is kept. @param {string} id @param {Cause} cause */
export function unrank(id, cause) {
  if (attemptAt(id)?.cause) return;
  noteAttempt(id, cause);
  askRecords(`charts/${id}/unrank`, { body: { cause } });
}

/**
 * The server ranks the first copy that arrives, and answers every other alike.
 * @param {string} id of a won attempt @returns {Promise<Standing>}
 */
async function send(id) {
  if (!(await reportHelp())) throw new ServerGone();
  const { seconds = 0, when = 0 } = chartSolve(id) ?? {};
  const cause = causeOf(id) ?? (Date.now() - when > RETRY_MS ? "unreachable" : null);
  const body = {
    walls: attemptAt(id)?.walls,
    milliseconds: Math.round((seconds ?? 0) * 1000),
    cause,
  };
  const standing = await askServer(`app/charts/${id}/finish`, { body });
  // It may have been erased meanwhile.
  if (chartSolve(id)) adopt({ ...standing, id });
  return standing;
}

/**
 * Hands in a win, and goes on trying after its page is left. Null if it did not get through.
 * @type {(id: string, onDelay: () => void) => Promise<Standing | null>}
 */
export async function handIn(id, onDelay) {
  const once = async () =>
    attemptAt(id)?.walls
      ? send(id).catch((error) => {
          onDelay();
          throw error;
        })
      : null;
  return hasServer ? unlessAway(retrying(once, { patience: RETRY_MS })) : null;
}

/**
 * Hands in the wins that the server has not heard of, and learns of those that only it has: its
 * cookie can outlive the browser's storage.
 * @param {AbortSignal} signal @param {string} [path] of a page's standings, which it then gives
 */
export async function exchangeWins(signal, path) {
  for (const id of attempted().filter(isUnsent)) if (!(await unlessAway(send(id)))) break;
  const known = solvesIn(CHARTS).filter(({ confirmed }) => confirmed).length;
  const [told, standings] = await Promise.all(
    [`solves?known=${known}`, path].map((each) => each && askRecords(each, { signal })),
  );
  confirmSolves(told?.solves ?? []);
  return standings;
}
