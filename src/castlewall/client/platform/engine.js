// The line to the engine. Callers name an operation, and do not know who answers.

import { hasEngineFiles, hasServer } from "./host.js";
import { loadUntil } from "./load.js";
import { askServer, ServerGone } from "./server.js";
import { pageSignal } from "./signals.js";
import { readyBoard, takeSpare, withinReach } from "./spare-boards.js";

/** For the longest operation, and its wait in the server's queue. */
const LONGEST_MS = 180_000;

/** @type {typeof import("./worker-engine.js") | undefined} */
let worker;

/** The engine in this browser. The first board does without it. */
export async function workerEngine() {
  worker ??= await loadUntil(undefined, import("./worker-engine.js"), "platform/engine-wait.css");
  return worker;
}

/**
 * @typedef {object} Manner
 * @property {AbortSignal} [signal]
 * @property {boolean} [unasked] by the player, who goes on meanwhile, so no wait covers the page
 * @property {(words: string) => void} [onDownload] for a caller that shows how far that has come
 */

/**
 * Throws a `Refusal` in the engine's words, or `ServerGone`. With no signal of its own, the work
 * ends with the page, so that its answer never lands on another.
 * @param {string} name of the operation @param {object} data
 * @param {Manner} manner
 * @returns {Promise<any>}
 */
export async function ask(name, data, { signal = pageSignal(), ...manner } = {}) {
  const inBrowser = async () => (await workerEngine()).perform(name, data, { signal, ...manner });
  const level = name === "deal" && levelAlone(data);

  if (worker?.isRunning()) {
    try {
      return await inBrowser();
    } catch (error) {
      if (!(hasServer && error instanceof worker.EngineFailed)) throw error;
    }
  }
  if (!hasServer) return (level && (await readyBoard(level, signal))) || inBrowser();
  try {
    const limits = level
      ? { signal: withinReach(level, signal) }
      : { signal, patience: LONGEST_MS };
    return await askServer(`app/${name}`, { body: data, ...limits });
  } catch (error) {
    signal?.throwIfAborted();
    const spare = level && takeSpare(level);
    if (spare) return spare;
    if (hasEngineFiles && error instanceof ServerGone && (await isEngineKept())) return inBrowser();
    throw error;
  }
}

/** The level, if any board of it will do. @param {{level?: number}} data */
const levelAlone = ({ level, ...more }) => !Object.keys(more).length && level;

const isEngineKept = () =>
  workerEngine().then(
    (engine) => engine.isKept(),
    () => false,
  );
