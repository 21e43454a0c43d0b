// The web worker that runs the engine. Its page is platform/worker-engine.js, which fetches for it.
//
// The page sends {start}, hears {starting} and {ready}, and then sends one {job} at a time, with
// any new {parts}. A job gets {limit}, and then {reply} or {lacks}. {failure} is the last word.

/** @import {Start} from "./python.js" */
import { install, ScriptMissing, startPython } from "./python.js";

/** @type {any} */
let pyodide;
/** castlewall.webworker @type {any} */
let python;
let root = "";

addEventListener("message", ({ data: { start, job, parts } }) =>
  (start ? begin(start) : perform(job, parts)).catch(fail),
);

/** @param {Start} start */
async function begin(start) {
  root = start.root;
  pyodide = await startPython(start, (restoring) => postMessage({ starting: true, restoring }));
  python = pyodide.pyimport("castlewall.webworker");
  python.wake();
  postMessage({ ready: true });
}

/**
 * @param {{name: string, data: string, language: string, ranks: boolean}} job
 * @param {Blob[]} parts
 */
async function perform({ name, data, language, ranks }, parts) {
  for (const part of parts) await install(pyodide, part);
  if (parts.length) python.later.notice_new_files();
  const news = JSON.parse(python.time_limit(name));
  postMessage(news);
  if (news.lacks) return;
  const answer = JSON.parse(python.answer(name, data, language, root, ranks));
  postMessage({ ...answer, memory: pyodide._module.HEAPU8.length });
}

/** @param {any} error */
function fail(error) {
  const detail = String(error?.cause ?? error);
  let failure = "fault";
  if (error instanceof ScriptMissing) failure = "download";
  else if (/memory(?! access)|alloc/i.test(detail)) failure = "memory";
  else if (/CompileError|LinkError/.test(detail)) failure = "unsupported";
  postMessage({ failure, detail });
}
