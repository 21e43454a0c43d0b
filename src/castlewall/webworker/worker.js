// The web worker that runs the engine, through Pyodide. Its page is platform/worker-engine.js.
//
// The page sends {start}, and after {ready} one {job} at a time, which gets {limit} and {reply}.
// {fetched} and {starting} tell how far things are, and {failure} is the worker's last word.

/** @import {Part} from "./parts.js" */
import { DownloadFailed, gunzipped, Parts } from "./parts.js";

/** @typedef {{pyodide: object, parts: Record<string, Part>}} EngineList */
/** @typedef {{list: EngineList, root: string, cacheName: string, language: string}} Start */
/** @typedef {{name: string, data: string, language: string}} Job */

/** @type {Promise<{perform(job: Job): Promise<void>, keepAll(): Promise<unknown>}>} */
let engine;

addEventListener("message", async ({ data: { start, job, keepAll } }) => {
  try {
    if (start) engine = startEngine(start);
    const running = await engine;
    if (start) postMessage({ ready: true });
    if (job) await running.perform(job);
    if (keepAll) running.keepAll().catch(() => {});
  } catch (error) {
    fail(error);
  }
});

/** @param {any} error */
function fail(error) {
  const detail = String(error?.cause ?? error);
  let failure = "fault";
  if (error instanceof DownloadFailed) failure = "download";
  else if (/memory|alloc/i.test(detail)) failure = "memory";
  else if (/CompileError|LinkError/.test(detail)) failure = "unsupported";
  postMessage({ failure, detail });
}

/** @param {number} done @param {number} total */
const tellProgress = (done, total) => postMessage({ fetched: { done, total } });

/** @param {Start} start */
async function startEngine({ list, root, cacheName, language }) {
  const parts = new Parts(root, cacheName);
  const { loader, runtime, wasm, stdlib, libraries, castlewall, book } = list.parts;
  const blobs = await parts.get(
    // The player's language comes now too, so that it is there with no network.
    [wasm, stdlib, libraries, castlewall, loader, runtime, list.parts[language]].filter(Boolean),
    tellProgress,
  );
  postMessage({ starting: true });
  const scripts = [loader, runtime].map((part) => import(parts.address(part)));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts).catch(
    (cause) => Promise.reject(new DownloadFailed("", { cause })),
  );
  const lockFileContents = { info: list.pyodide, packages: {} };
  const pyodide = await withRuntimeFiles(blobs[0], blobs[1], () =>
    loadPyodide({ indexURL: root, packageBaseUrl: root, createPyodideModule, lockFileContents }),
  );
  /** @param {Blob} blob */
  const install = async (blob) =>
    pyodide.unpackArchive(await gunzipped(blob).arrayBuffer(), "zip", {
      extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
    });
  await install(blobs[2]);
  await install(blobs[3]);
  const python = pyodide.pyimport("castlewall.webworker");
  const installed = new Set();
  /** Parts that are fetched on first need. English has none. @param {string[]} names */
  async function need(...names) {
    const lacking = names.filter((name) => name in list.parts && !installed.has(name));
    if (!lacking.length) return;
    const wanted = lacking.map((name) => list.parts[name]);
    for (const blob of await parts.get(wanted, tellProgress)) await install(blob);
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    for (const name of lacking) installed.add(name);
  }
  return {
    keepAll: () => parts.get([book], () => {}),

    /** @param {Job} job */
    async perform({ name, data, language }) {
      const answer = () => {
        postMessage({ limit: python.time_limit(name) });
        return JSON.parse(python.answer(name, data, language, root));
      };
      await need(language, ...(name === "book" ? ["book"] : []));
      if (name === "book" && language === "ja") await need("font");
      let reply = answer();
      // Only the engine can tell whether a title in a link or a file is Japanese.
      if (reply.lacksFont) {
        await need("font");
        reply = answer();
      }
      postMessage({ reply, memory: pyodide._module.HEAPU8.length });
    },
  };
}

/**
 * Pyodide can only fetch its two large files, so it is given a `fetch` that has them at hand.
 * @param {Blob} wasm @param {Blob} stdlib @param {() => Promise<any>} load
 */
async function withRuntimeFiles(wasm, stdlib, load) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  self.fetch = async (address) =>
    String(address).endsWith(".wasm") ? gunzipped(wasm, "application/wasm") : gunzipped(stdlib);
  try {
    return await new Promise((resolve, reject) => {
      // If this fails, Pyodide only logs it, and then waits for ever.
      WebAssembly.instantiateStreaming = (...given) => {
        const instantiating = instantiateStreaming(...given);
        instantiating.catch(reject);
        return instantiating;
      };
      load().then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
  }
}
