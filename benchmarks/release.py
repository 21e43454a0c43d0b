"""Runs a benchmark's function on this source and on the last release, in turns.

git worktree add ../release COMMIT; CASTLEWALL_RELEASE=../release python -m benchmarks.NAME

The function must stand at the top of its module, and take and give plain data. Both sides import
that module, so it imports what the release lacks only inside other functions.
"""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import castlewall


class Version:
    """A process of its own that imports `castlewall` from one checkout."""

    def __init__(self, checkout: Path) -> None:
        source = (checkout / "src").resolve()
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        sys.path.insert(0, str(source))  # the process starts with a copy of this list
        try:
            if self.call(_source) != source:
                sys.exit(f"{checkout} is not a checkout of Castle Wall")
        finally:
            del sys.path[0]

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        return self._process.submit(function, *arguments).result()

    def seconds(self, function: Callable[..., object], *arguments: object) -> float:
        """The processor time of one call."""
        return float(self.call(_timed, function, *arguments))


class Times(NamedTuple):
    ours: float
    release: float


class BesideRelease:
    def __init__(self) -> None:
        self.ours = Version(Path(__file__).parents[1])
        self.release = Version(release_folder())

    def seconds(self, function: Callable[..., object], *arguments: object, rounds: int) -> Times:
        """The least processor time of so many calls on each side: noise only ever adds."""
        sides = self.ours, self.release
        taken = [[side.seconds(function, *arguments) for side in sides] for _ in range(rounds)]
        return Times(*map(min, zip(*taken, strict=True)))


def release_folder() -> Path:
    return Path(os.environ.get("CASTLEWALL_RELEASE") or sys.exit("CASTLEWALL_RELEASE is not set"))


def _source() -> Path:
    return Path(castlewall.__file__).resolve().parents[1]


def _timed(function: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began
