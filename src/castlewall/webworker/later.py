"""Parts of the engine that are fetched on first need. To need one is to import a module of it."""

import json
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

# The site's build writes it: the name of a part, by module.
LATER_MODULES = Path(__file__).with_name("later.json")
_UNPACKED = Path(__file__).parents[2]


class Lacking(BaseException):
    """Ends the job, which the page sends again with the part. No `except` is to swallow it."""

    def __init__(self, part: str) -> None:
        self.json = json.dumps({"lacks": part})


class _LastFinder:
    def __init__(self) -> None:
        self._parts: dict[str, str] = json.loads(LATER_MODULES.read_bytes())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._parts:
            return None
        # Its package may lie elsewhere, in the standard library's zip file.
        folder = _UNPACKED.joinpath(*name.split(".")[:-1])
        if found := PathFinder.find_spec(name, [str(folder)]):
            return found
        raise Lacking(self._parts[name])


def watch_imports() -> None:
    sys.meta_path.append(_LastFinder())


def notice_new_files() -> None:
    """`importlib.invalidate_caches` would import much of the library that a start does without."""
    for folder in list(sys.path_importer_cache):
        if Path(folder).is_relative_to(_UNPACKED):
            del sys.path_importer_cache[folder]
