"""Asks the Python that a browser will run for bytecode, and for what of its library is used."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.cache import Files, cached, digest, write_files
from tools.site.packages import HERE, node_modules, program, unzipped

# Large parts of the standard library that nothing here can want.
_UNUSED = (
    "_pyrepl|_pydatetime|_pyio|bdb|dbm|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|"
    "pdb|pickletools|poplib|profile|pstats|pydoc|smtplib|sqlite3|unittest|wsgiref|xmlrpc|"
    "http/(server|cookiejar|cookies)|xml/(dom|etree)|logging/(config|handlers)|ctypes/macholib|"
    r"encodings/(cp(?!1252|437)|iso|mac_(?!roman)|koi|euc|gb|big|shift|johab|kz|ptcp|tis|hp|palm)\w*"
)
# Small ones that the library itself imports late.
_HIDDEN = (
    *("copyreg", "locale", "stringprep", "_strptime"),
    *("importlib.readers", "importlib.resources._adapters"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "idna", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{name}" for name in ("16", "16_be", "16_le", "32", "32_be", "32_le")),
)
_IMPORT = re.compile(rb"^ *(?:from ([\w.]+) import|import ([\w.]+))", re.MULTILINE)


def pins(script: str) -> object:
    """All that the work of one of our scripts depends on, but for its input."""
    return node_modules().parent.name, (HERE / script).read_bytes()


def _run(script: str, *arguments: object) -> bytes:
    command = [program("node"), HERE / script, node_modules() / "pyodide", *arguments]
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def compiled(files: Files) -> Files:
    """With bytecode in place of source, which halves the engine's start-up."""
    store = cached("bytecode", pins("compile.mjs"), lambda _: None)
    kept = {path: store / digest(path, files[path]) for path in files if path.endswith(".py")}
    if new := {path: files[path] for path, file in kept.items() if not file.exists()}:
        with TemporaryDirectory(dir=store) as folder:
            write_files(Path(folder), new)
            _run("compile.mjs", folder)
            for path in new:
                Path(folder, f"{path}c").replace(kept[path])
    others = {path: content for path, content in files.items() if path not in kept}
    return dict(
        sorted((others | {f"{path}c": it.read_bytes() for path, it in kept.items()}).items())
    )


def standard_library() -> Files:
    return unzipped(node_modules() / "pyodide/python_stdlib.zip", rf"(?!({_UNUSED})\b).*\.py")


def library_used_by(files: Files) -> set[str]:
    """The paths in the standard library that Pyodide and these files import."""
    sources = (text for path, text in files.items() if path.endswith(".py"))
    named = {b"".join(found).decode() for text in sources for found in _IMPORT.findall(text)}
    modules = sorted(
        name for name in {*named, *_HIDDEN} if name.partition(".")[0] in sys.stdlib_module_names
    )
    folder = cached(
        "imports",
        (modules, pins("imports.mjs")),
        lambda to: (to / "used").write_bytes(_run("imports.mjs", *modules)),
    )
    return set((folder / "used").read_text().split())
