// Stores all that play with no network needs, however often the line drops, and says how far it is.

import { workerEngine } from "./engine.js";
import {
  engineList,
  getParts,
  notKept,
  partsNamed,
  partsToStart,
  WrongFile,
} from "./engine-parts.js";
import { hasEngineFiles, root, savesData } from "./host.js";
import { untilKept } from "./release.js";
import { retrying } from "./retry.js";
import { state } from "./state.js";
import { fetchCatalogue, firstWanted } from "./words.js";

/** Starting the engine is hard work for a phone, so the page has a moment to itself first. */
const ENGINE_AFTER_MS = 3000;
const MOST_WASTED = 5e6;

/**
 * With `no-engine` the game's own files are stored, and `keepEngine` waits to be called.
 */
export const readiness = state(
  /** @type {"storing" | "no-engine" | "ready" | "refused"} */ ("storing"),
);

/** On a slow line the engine's megabytes would hold up the pages, so those come first. */
async function keepAll() {
  if (await untilKept()) {
    // The page may have fetched its catalogue before there was a worker to keep it.
    await retrying(() => fetchCatalogue(firstWanted), { when: () => true });
    await retrying(() => fetchCatalogue(firstWanted, ".later"), { when: () => true });
    // The address without its last slash is beyond the worker, but a browser remembers a redirect.
    if (root.pathname !== "/") fetch(root.href.slice(0, -1)).catch(() => {});
    if (!hasEngineFiles) readiness.set("ready");
    else if (savesData()) await lookForEngine();
    else await keepEngine();
  } else readiness.set("refused");
  if (hasEngineFiles && !savesData()) setTimeout(warmUp, ENGINE_AFTER_MS - performance.now());
}

const warmUp = async () => (await workerEngine().catch(() => {}))?.warmUp();

const lookForEngine = async () =>
  readiness.set((await missingParts()).length ? "no-engine" : "ready");

async function missingParts() {
  const list = await retrying(engineList);
  return notKept([...partsToStart(list), ...partsNamed(list, ...list.ahead)]);
}

export async function keepEngine() {
  readiness.set("storing");
  let wasted = 0;
  // A host that keeps giving another file must not cost the player its megabytes for ever.
  const when = (/** @type {unknown} */ error) => {
    if (error instanceof WrongFile) wasted += error.size;
    return wasted < MOST_WASTED;
  };
  await retrying(async () => getParts(await missingParts()), { when }).catch(() => {});
  await lookForEngine();
}

keepAll();
