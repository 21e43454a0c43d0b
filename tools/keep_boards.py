"""Writes the files of boards that castlewall/teaching/kept_boards.py reads."""

import json
from collections.abc import Iterable
from pathlib import Path

from castlewall import teaching
from castlewall.charts.clue_rows import rows_of
from castlewall.puzzle import Solution


def keep(file: str, boards: Iterable[tuple[str, Solution]]) -> None:
    lines = (
        [name, one.puzzle.width, one.puzzle.height, one.cells, rows_of(one.puzzle)]
        for name, one in boards
    )
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    Path(teaching.__file__).with_name(file).write_text(text, encoding="utf-8")
