// Starts Python through Pyodide, from files that are at hand.

import { endTrial, keepSnapshot, keptSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Start
 * @property {string} root the site's address
 * @property {{loader: string, runtime: string}} scripts the addresses of Pyodide's
 * @property {Record<"wasm" | "stdlib" | "castlewall", Blob>} parts gzipped
 * @property {object} info what Pyodide's lock file says of itself
 * @property {import("./snapshot.js").Place} snapshot
 */

export class ScriptMissing extends Error {}

/** @param {Start} start @param {(restoring: boolean) => void} onLoaded told once all is at hand */
export async function startPython({ root, scripts, parts, info, snapshot: place }, onLoaded) {
  const [{ loadPyodide }, { default: createPyodideModule }, snapshot] = await Promise.all([
    import(scripts.loader),
    import(scripts.runtime),
    keptSnapshot(place),
  ]).catch((cause) => Promise.reject(new ScriptMissing("", { cause })));
  onLoaded(Boolean(snapshot));
  if (/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) refuseTrampoline();
  const pyodide = await withRuntimeFiles(parts, () =>
    loadPyodide({
      indexURL: root,
      packageBaseUrl: root,
      createPyodideModule,
      lockFileContents: { info, packages: {} },
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }),
  );
  await install(pyodide, parts.castlewall);
  if (snapshot) {
    structuredClone(snapshot, { transfer: [snapshot] }); // Pyodide would hold on to it for good
  } else {
    pyodide.runPython("import castlewall.webworker; castlewall.webworker.prepare()");
    await keepSnapshot(place, pyodide.makeMemorySnapshot());
  }
  await endTrial(place);
  return pyodide;
}

/**
 * On iOS and iPadOS 18, hot code that tests a function's type crashes the tab (WebKit bug 293113).
 * Only Python's trampoline does that, and it has a stand-in for when it cannot be compiled. In a
 * worker an iPad cannot be told from a Mac, so all of WebKit gets the stand-in.
 */
function refuseTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("not in WebKit");
      }
      return module;
    },
  });
}

/**
 * Pyodide can only fetch its two large files, so it is given a `fetch` that has them at hand.
 * @param {Start["parts"]} parts @param {() => Promise<any>} load
 */
async function withRuntimeFiles({ wasm, stdlib }, load) {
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

/**
 * A part is a line of JSON with the size of each file by its path, and then those files. Python's
 * own unzipping would take a good share of the start.
 * @param {any} pyodide @param {Blob} part
 */
export async function install(pyodide, part) {
  const { FS } = pyodide;
  // Not by `runPython`: the browser would have to compile Python's compiler first.
  const [home] = pyodide.pyimport("site").getsitepackages();
  const bytes = new Uint8Array(await gunzipped(part).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${home}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

/** @param {Blob} blob @param {string} type */
const gunzipped = (blob, type = "application/octet-stream") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
