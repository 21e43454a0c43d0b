"""Which Python goes into which part of the engine.

A start needs `stdlib` and `castlewall`. Any other part is fetched when one of its modules is first
imported, or before the operation or the language of its name. To add one, put its files in `later`;
`_take(ours, pattern)` moves some of our own there.
"""

import json
import re
import sys

from castlewall.pictures.print.pdf import BOLD, REGULAR
from castlewall.release import PACKAGE, engine_source
from castlewall.webworker.later import LATER_MODULES
from tools.site.cache import Files
from tools.site.packages import unzipped, wheel
from tools.site.python import library_used_by, standard_library

# The others are fetched ahead of need, for play with no network. So is the player's language.
ONLY_ON_NEED = ("font",)


def python_parts() -> tuple[dict[str, Files], dict[str, Files]]:
    """The parts by name, and the languages by code."""
    ours, library = engine_source(), standard_library()
    polib = unzipped(wheel("polib"), r".*\.py")
    languages = {
        path.split("/")[-1].removesuffix(".po"): {path: text} | polib
        for path, text in _take(ours, r".*\.po").items()
    }
    solver, qr = _solver(), unzipped(wheel("segno"), r".*\.py")
    _take(ours, r"castlewall/scanning/(files|pdf|readings)\.py")  # a browser decodes for itself
    scan = _take(ours, "castlewall/scanning/.*")
    later = {
        "scan": scan,
        "solver": solver,
        "qr": qr,
        "book": _book(),
        "font": _japanese_font(),
    }
    at_start = _take(library, *map(re.escape, library_used_by(ours | polib | scan)))
    for part in (solver, qr):
        part |= _take(library, *map(re.escape, library_used_by(part)))
    later["book"] |= library
    ours[LATER_MODULES.relative_to(PACKAGE.parent).as_posix()] = _modules_of(later)
    return {"stdlib": at_start, "castlewall": ours, **later}, languages


def _take(files: Files, *patterns: str) -> Files:
    """Removes and gives those whose whole path matches one of these."""
    wanted = re.compile("|".join(sorted(patterns)))
    return {path: files.pop(path) for path in list(files) if wanted.fullmatch(path)}


def _modules_of(parts: dict[str, Files]) -> bytes:
    modules = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name, files in parts.items()
        for path in files
        if path.endswith(".py")
    }
    # A package stands for the modules in it.
    outermost = {it: name for it, name in modules.items() if modules.get(_parent(it)) != name}
    return json.dumps(outermost, sort_keys=True).encode()


def _parent(module: str) -> str:
    return module.rpartition(".")[0]


def _solver() -> Files:
    files = unzipped(
        wheel("python-sat"), r"pysolvers.*\.so|pysat/(_\w+|engines|formula|solvers)\.py"
    )
    solvers = next(name for name in files if name.endswith(".so"))
    files[solvers] = _with_whole_budgets(files[solvers])
    return files | unzipped(wheel("six"), r".*\.py")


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
