"""The engine's files. Each is named by its content, so a browser fetches only what has changed.

The large ones are gzipped here and unpacked by the web worker, since many hosts would send them
as they are. They end in `.bin`, so that no host unpacks them on the way.
"""

import gzip
import io
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from rjsmin import jsmin

from castlewall.pictures.print.pdf import BOLD, REGULAR
from castlewall.release import (
    ENGINE_LICENCES,
    ENGINE_LIST,
    PACKAGE,
    engine_source,
    integrity,
    source_digest,
)
from tools.site.cache import Files, cached, digest, read_files, write_files
from tools.site.licences import licences
from tools.site.packages import HERE, WHEELS, node_modules, program, unzipped, wheel

# Large parts of the standard library that nothing here can want.
_UNUSED = (
    "_pyrepl|_pydatetime|_pyio|bdb|dbm|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|"
    "pdb|pickletools|poplib|profile|pstats|pydoc|smtplib|sqlite3|unittest|wsgiref|xmlrpc|"
    "http/(server|cookiejar|cookies)|xml/(dom|etree)|logging/(config|handlers)|ctypes/macholib|"
    r"encodings/(cp(?!1252|437)|iso|mac_(?!roman)|koi|euc|gb|big|shift|johab|kz|ptcp|tis|hp|palm)\w*"
)
_RECIPE = [Path(__file__).read_bytes(), (HERE / "compile.mjs").read_bytes()]


def engine_files() -> Files:
    """By path from the site's root. One of them lists the others."""
    pyodide = node_modules() / "pyodide"
    pins = [wheel(name).name for name in WHEELS]
    wasm = pyodide / "pyodide.asm.wasm"
    ours = engine_source()
    catalogues = {path: ours.pop(path) for path in list(ours) if path.endswith(".po")}
    parts = {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": _gzipped("wasm", (), wasm.read_bytes),
        "stdlib.bin": _gzipped("stdlib", (), lambda: _compiled(_stdlib())),
        "libraries.bin": _gzipped("libraries", pins, lambda: _compiled(_libraries())),
        "book.bin": _gzipped("book", (pins, REGULAR, BOLD), lambda: _compiled(_book())),
        "font.bin": _gzipped("font", pins, lambda: _compiled(_japanese_font())),
        "castlewall.bin": _gzipped("ours", source_digest(), lambda: _compiled(ours)),
        **{f"{Path(path).stem}.bin": _catalogue(path, text) for path, text in catalogues.items()},
    }
    paths = {name: f"engine/{digest(content)}-{name}" for name, content in parts.items()}
    scripts = {
        path.name: jsmin(path.read_bytes()) for path in sorted(PACKAGE.glob("webworker/*.js"))
    }
    folder = f"engine/{digest(scripts)}"
    listed = {
        "source": source_digest(),
        "worker": f"{folder}/worker.js",
        "scripts": [f"{folder}/{name}" for name in scripts],
        "pyodide": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "parts": {
            Path(name).stem: {
                "path": paths[name],
                "size": len(part),
                # What a player is told: hosts gzip the scripts on the way.
                "gzipped": len(part if name.endswith(".bin") else gzip.compress(part)),
                "integrity": integrity(part),
            }
            for name, part in parts.items()
        },
    }
    return (
        {paths[name]: content for name, content in parts.items()}
        | {f"{folder}/{name}": script for name, script in scripts.items()}
        | {ENGINE_LIST: json.dumps(listed).encode(), ENGINE_LICENCES: licences()}
    )


def _stdlib() -> Files:
    return unzipped(node_modules() / "pyodide/python_stdlib.zip", rf"(?!({_UNUSED})\b).*\.py")


def _libraries() -> Files:
    files = unzipped(
        wheel("python-sat"), r"pysolvers.*\.so|pysat/(_\w+|engines|formula|solvers)\.py"
    )
    solvers = next(name for name in files if name.endswith(".so"))
    files[solvers] = _with_whole_budgets(files[solvers])
    for name in ("six", "polib", "segno"):
        files |= unzipped(wheel(name), r".*\.py")
    return files


def _with_whole_budgets(solvers: bytes) -> bytes:
    """PySAT parses its 64-bit arguments as `l`, a C long, which has 32 bits in WebAssembly.

    The other half is whatever lay on the stack, so a search would ignore its time limit. `L` is
    the 64-bit code. The linker keeps `Ol`, which the budgets use, as the tail of `OOl`.
    """
    if solvers.count(b"Ol\0") != 1 or b"\0OOl\0" not in solvers:
        sys.exit("PySAT has changed: see whether its budgets still need mending for WebAssembly.")
    return solvers.replace(b"\0OOl\0", b"\0OOL\0")


def _book() -> Files:
    fonts = wheel("fontpkg-fira-sans")
    files = unzipped(fonts, r".*\.(py|json)|.*/(METADATA|entry_points\.txt)")
    for face in json.loads(files["fontpkg_fira_sans/metadata.json"])["files"]:
        if face["style"] == "normal" and face["weight"] in (REGULAR, BOLD):
            files |= unzipped(fonts, f"fontpkg_fira_sans/{face['path']}")
    files |= unzipped(wheel("fontpkg"), r".*\.py")
    files |= unzipped(wheel("reportlab"), r"reportlab/((lib|pdfbase|pdfgen)/)?\w+\.py")
    # ReportLab imports Pillow, but needs it only for photographs, and a book has none.
    return files | {"PIL.py": b"Image = None\n"}


def _japanese_font() -> Files:
    needed = "cffLib|config|cu2qu|encodings|feaLib|misc|otlLib|pens|ttLib|unicodedata"
    files = unzipped(wheel("fonttools"), rf"fontTools/(({needed})/.*|\w+)\.py")
    return files | unzipped(wheel("pylopdf-fonts-jp"), r".*(\.py|NotoSansJP-Regular\.otf)")


def _catalogue(path: str, text: bytes) -> bytes:
    """Each language is a part of its own, so that a player fetches no other."""
    return gzip.compress(_zipped({path: text}), mtime=0)


def _gzipped(name: str, inputs: object, make: Callable[[], bytes]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / name).write_bytes(gzip.compress(make(), mtime=0))

    return (cached(name, (inputs, node_modules().parent.name, _RECIPE), fill) / name).read_bytes()


def _compiled(files: Files) -> bytes:
    """A zip file with bytecode in place of source, which halves the engine's start-up."""
    with TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        compiler = [program("node"), HERE / "compile.mjs", node_modules() / "pyodide", folder]
        subprocess.run(list(map(str, compiler)), check=True)
        return _zipped(read_files(Path(folder)))


def _zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as writing:
        for name, content in files.items():
            writing.writestr(ZipInfo(name), content)
    return archive.getvalue()
