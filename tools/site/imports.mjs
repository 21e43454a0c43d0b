// Imports modules of the standard library, and prints the files of it that are then in use.
//   node imports.mjs PYODIDE_FOLDER MODULE...

import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, ...modules] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.runPython(`
import sys
from contextlib import suppress

for name in ${JSON.stringify(modules)}:
    with suppress(ImportError):  # it is not a module, or not one that Pyodide has
        __import__(name)
for module in list(sys.modules.values()):
    spec = getattr(module, "__dict__", {}).get("__spec__")
    if spec and ".zip/" in (spec.origin or ""):
        print(spec.origin.partition(".zip/")[2].removesuffix("c"))
`);
