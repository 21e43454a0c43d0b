"""Packs the engine's large files, or takes them from the cache."""

import gzip
import io
import json
from collections.abc import Callable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from castlewall.release import integrity
from tools.site.cache import Files, cached
from tools.site.python import compiled, pins


def packed(name: str, files: Files) -> bytes:
    pack = _zipped if name == "stdlib" else _joined  # Python starts from a zip file
    inputs = sorted((path, integrity(content)) for path, content in files.items())
    return gzipped(name, inputs, lambda: pack(compiled(files)))


def gzipped(name: str, inputs: object, make: Callable[[], bytes]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / name).write_bytes(gzip.compress(make(), mtime=0))

    recipe = pins("compile.mjs"), Path(__file__).read_bytes()
    return (cached(name, (inputs, recipe), fill) / name).read_bytes()


def _joined(files: Files) -> bytes:
    """As `install` in webworker/python.js reads it."""
    sizes = {path: len(content) for path, content in files.items()}
    return json.dumps(sizes).encode() + b"\n" + b"".join(files.values())


def _zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as writing:
        for name, content in files.items():
            writing.writestr(ZipInfo(name), content)
    return archive.getvalue()
