"""Fetches others' packages with npm and pip, at the versions that the repository pins."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tools.site.cache import Files, cached, write_files

HERE = Path(__file__).parent
CONSTRAINTS = HERE.parent.parent / "constraints.txt"

# These follow the version of Pyodide in package.json.
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
WHEELS = (
    *("python-sat", "six", "polib", "segno", "reportlab", "fontpkg", "fontpkg-fira-sans"),
    *("fonttools", "pylopdf-fonts-jp"),
)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"The site's build needs {name}: install Node.js.")


def node_modules(project: Path = HERE) -> Path:
    pins = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def fetch(folder: Path) -> None:
        write_files(folder, pins)
        install = [program("npm"), "ci", "--ignore-scripts", "--no-audit", "--loglevel=error"]
        subprocess.run(
            [*install, "--omit=optional"], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )

    return cached("npm" if project == HERE else project.name, pins, fetch) / "node_modules"


def pdf_library() -> Path:
    """The folder of PDF.js."""
    return node_modules(HERE / "pdf") / "pdfjs-dist"


def wheel(name: str) -> Path:
    pinned = re.findall(rf"^{name}==\S+", CONSTRAINTS.read_text("utf-8"), re.MULTILINE)[0]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", pinned]
    download += ["--only-binary", ":all:", "--platform", PLATFORM, "--python-version", PYTHON]
    folder = cached(
        name, (pinned, PLATFORM), lambda to: subprocess.run([*download, "-d", to], check=True)
    )
    return next(folder.glob("*.whl"))


def unzipped(archive: Path, wanted: str) -> Files:
    """Those of its files whose whole path matches a regular expression."""
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if re.fullmatch(wanted, name)}
