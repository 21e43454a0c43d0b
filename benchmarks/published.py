"""The published puzzles that benchmarks run on. They live outside the repository."""

import json
import os
import sys
from pathlib import Path
from typing import Any


def published(name: str) -> list[dict[str, Any]]:
    """The lines of `janko`, `links` or `hard`."""
    folder = os.environ.get("CASTLEWALL_CORPUS") or sys.exit("CASTLEWALL_CORPUS is not set")
    lines = (Path(folder) / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
