"""Published puzzles. They are other people's work, so they live outside the repository."""

import json
import os
from pathlib import Path

import pytest

VARIABLE = "CASTLEWALL_CORPUS"


def corpus(name):
    """The lines of a corpus file as pytest parameters, or one that says why it is skipped."""
    folder = os.environ.get(VARIABLE)
    if not folder:
        skip = pytest.mark.skip(reason=f"no corpus of published puzzles: {VARIABLE} is not set")
        return [pytest.param(None, marks=skip)]
    lines = (Path(folder) / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        pytest.param(
            entry, id=entry.get("id") or entry.get("kind") or f"{entry['format']}-{number}"
        )
        for number, entry in enumerate(map(json.loads, lines), 1)
    ]
