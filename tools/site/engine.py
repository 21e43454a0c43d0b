"""The engine's files. Each is named by its content, so a browser fetches only what has changed.

The large ones are gzipped here and unpacked by the web worker, since many hosts would send them
as they are. They end in `.bin`, so that no host unpacks them on the way.
"""

import gzip
import json
from pathlib import Path

from rjsmin import jsmin

from castlewall.release import ENGINE_LICENCES, ENGINE_LIST, PACKAGE, integrity, source_digest
from tools.site.cache import Files, digest
from tools.site.licences import licences
from tools.site.packages import node_modules, pdf_library
from tools.site.packing import gzipped, packed
from tools.site.parts import ONLY_ON_NEED, python_parts

# The first is fetched beside all the others.
_AT_START = ("wasm", "stdlib", "castlewall", "runtime", "loader")


def engine_files() -> Files:
    """By path from the site's root. One of them lists the others."""
    pyodide = node_modules() / "pyodide"
    python, languages = python_parts()
    parts = {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        # Not Python's, but kept in the same way from the first PDF on.
        "pdf.js": (pdf_library() / "legacy/build/pdf.min.mjs").read_bytes(),
        "pdf-worker.js": (pdf_library() / "legacy/build/pdf.worker.min.mjs").read_bytes(),
        "wasm.bin": gzipped("wasm", "", (pyodide / "pyodide.asm.wasm").read_bytes),
        **{f"{name}.bin": packed(name, files) for name, files in (python | languages).items()},
    }
    paths = {
        Path(name).stem: f"engine/{digest(integrity(it))}-{name}" for name, it in parts.items()
    }
    scripts = {
        path.name: jsmin(path.read_bytes()) for path in sorted(PACKAGE.glob("webworker/*.js"))
    }
    folder = f"engine/{digest(scripts)}"
    listed = {
        "source": source_digest(),
        "worker": f"{folder}/worker.js",
        "scripts": [f"{folder}/{name}" for name in scripts],
        "pyodide": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "start": _AT_START,
        "ahead": [name for name in python if name not in (*_AT_START, *ONLY_ON_NEED)],
        # No such file is sent: a browser makes its own, and keeps it under this name.
        "snapshot": f"engine/{digest(folder, [paths[name] for name in _AT_START])}-snapshot",
        "parts": {
            Path(name).stem: {
                "path": paths[Path(name).stem],
                "size": len(part),
                # What a player is told: hosts gzip the scripts on the way.
                "gzipped": len(part if name.endswith(".bin") else gzip.compress(part, 6)),
                "integrity": integrity(part),
            }
            for name, part in parts.items()
        },
    }
    return (
        {paths[Path(name).stem]: content for name, content in parts.items()}
        | {f"{folder}/{name}": script for name, script in scripts.items()}
        | {ENGINE_LIST: json.dumps(listed).encode(), ENGINE_LICENCES: licences()}
    )
