// Starts the engine's web worker. webworker/worker.js is the other side.

import { ServerGone } from "./deadline.js";
import { addressOf, engineCache } from "./engine-parts.js";
/** @import {EngineList} from "./engine-parts.js" */
import { engineCacheName, root } from "./host.js";
import { Setback } from "./refusal.js";
import { retrying } from "./retry.js";
import { t } from "./words.js";

/** For the worker's scripts to come, and then for Python to start on the slowest phone. */
const [SCRIPTS_MS, PYTHON_MS] = [12_000, 120_000];

/** @type {Record<string, string>} */
const FAILURES = {
  download: t("The puzzle engine could not be fetched. Check your connection, and try again."),
  memory: t("The puzzle engine ran out of memory. Close other tabs, and try again."),
  unsupported: t("The puzzle engine needs WebAssembly, which is off or too old in this browser."),
  overrun: t("That takes longer than is allowed here."),
  fault: t("The puzzle engine has stopped. Try again."),
};

export class EngineFailed extends Setback {
  /** @param {string} failure @param {string} [detail] for the console */
  constructor(failure, detail) {
    super(FAILURES[failure]);
    this.failure = failure;
    if (detail) console.warn(detail);
  }
}

/** @param {EngineList} list */
export const forgetSnapshot = async (list) =>
  (await engineCache())?.delete(addressOf(list.snapshot));

/**
 * A worker that is ready for a job, and ends with the signal.
 * @param {EngineList} list @param {Blob[]} blobs the parts of `list.start`
 * @param {AbortSignal} signal @param {() => void} onLoaded told once it needs the network no more
 */
export function startWorker(list, blobs, signal, onLoaded) {
  const start = {
    root: root.href,
    scripts: {
      loader: addressOf(list.parts.loader.path),
      runtime: addressOf(list.parts.runtime.path),
    },
    parts: Object.fromEntries(list.start.map((name, n) => [name, blobs[n]])),
    info: list.pyodide,
    snapshot: { cacheName: engineCacheName, address: addressOf(list.snapshot) },
  };
  const launched = () => launch(list.worker, start, signal, onLoaded);
  // The worker does not try one snapshot twice.
  const once = () =>
    launched().catch((error) =>
      error instanceof BadSnapshot ? launched() : Promise.reject(error),
    );
  return retrying(once, {
    signal,
    patience: 2 * SCRIPTS_MS + 1000,
    when: (it) => it instanceof ServerGone,
  });
}

/** How many workers in a row have not got as far as starting Python. */
let unheard = 0;

class BadSnapshot extends EngineFailed {}

/**
 * @param {string} script @param {object} start @param {AbortSignal} signal
 * @param {() => void} onLoaded @returns {Promise<Worker>}
 */
function launch(script, start, signal, onLoaded) {
  signal.throwIfAborted();
  // A request that hangs outlives its worker, and another for that address would wait behind it.
  const worker = new Worker(unheard ? `${script}?${unheard}` : script, { type: "module" });
  unheard++;
  let [timer, Failed] = [0, EngineFailed];
  return new Promise((resolve, reject) => {
    /** @param {unknown} error */
    const end = (error) => {
      worker.terminate();
      reject(error);
    };
    /** @param {string} failure @param {string} [detail] */
    const fail = (failure, detail) =>
      end(failure === "download" ? new ServerGone() : new Failed(failure, detail));
    signal.addEventListener("abort", () => end(signal.reason));
    timer = setTimeout(() => fail("download"), SCRIPTS_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched has no message.
      fail(event.message ? "fault" : "download", event.message);
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.restoring) Failed = BadSnapshot;
      if (data.starting) {
        timer = setTimeout(() => fail("fault"), PYTHON_MS);
        unheard = 0;
        onLoaded();
      }
      if (data.failure) fail(data.failure, data.detail);
      if (data.ready) resolve(worker);
    };
    worker.postMessage({ start });
  }).finally(() => clearTimeout(timer));
}
