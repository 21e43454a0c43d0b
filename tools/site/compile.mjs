// Turns every .py under a folder into a .pyc, with the very Python that will run it.
//   node compile.mjs PYODIDE_FOLDER FOLDER

import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, folder] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// With a fixed seed, the same source gives the same bytes, which browsers then need not fetch.
// The columns that a traceback can point at would make it a quarter larger.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/source").rglob("*.py")):
    name = str(path.relative_to("/source"))
    level = 0 if name.startswith("castlewall/") else 2  # others' docstrings are dead weight
    mode = PycInvalidationMode.UNCHECKED_HASH
    compile(path, f"{path}c", name, doraise=True, optimize=level, invalidation_mode=mode)
    path.unlink()
`);
