"""The files of boards in this package.

A line has a technique, the width and height, the wall's cells in order, and the clues.
"""

import json
from functools import cache
from importlib.resources import files

from castlewall.charts.clue_rows import ClueRow, clues_of
from castlewall.puzzle import Cell, Puzzle, Solution


@cache
def kept(file: str, technique: str) -> tuple[Solution, ...]:
    return boards_in((files(__package__) / file).read_text(encoding="utf-8"), technique)


def boards_in(text: str, technique: str) -> tuple[Solution, ...]:
    lines = map(json.loads, text.splitlines())
    return tuple(_answer(*board) for name, *board in lines if name == technique)


def _answer(width: int, height: int, cells: list[Cell], clues: list[ClueRow]) -> Solution:
    return Solution(Puzzle(width, height, clues_of(clues)), tuple(cells))
