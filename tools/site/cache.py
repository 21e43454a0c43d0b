"""Keeps what is slow to fetch or to make, under the digest of all that it is made from."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

CACHE = Path(os.environ.get("CASTLEWALL_SITE_CACHE") or user_cache_path("castlewall") / "site")

Files = dict[str, bytes]  # by path, with forward slashes


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def cached(name: str, inputs: object, fill: Callable[[Path], object]) -> Path:
    """A folder that `fill` has filled. It appears whole or not at all, so builds may overlap."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            (made := Path(scratch, name)).mkdir()
            fill(made)
            with suppress(OSError):  # another build was quicker
                made.rename(folder)
    return folder


def read_files(folder: Path) -> Files:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
