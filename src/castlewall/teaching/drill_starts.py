"""Boards that need a rare technique, from which drills set out.

choose_drill_starts.py found them. A line has the technique, the width and height, the wall's
cells in order, and the clues.
"""

import json
from functools import cache
from importlib.resources import files

from castlewall.generator.clue_rows import ClueRow, clues_of, rows_of
from castlewall.puzzle import Cell, Puzzle, Solution


@cache
def starts(technique: str) -> tuple[Solution, ...]:
    text = (files(__package__) / "drill_starts.jsonl").read_text(encoding="utf-8")
    lines = map(json.loads, text.splitlines())
    return tuple(_answer(*board) for name, *board in lines if name == technique)


def start_line(technique: str, answer: Solution) -> str:
    puzzle = answer.puzzle
    line = [technique, puzzle.width, puzzle.height, answer.cells, rows_of(puzzle)]
    return json.dumps(line, separators=(",", ":"))


def _answer(width: int, height: int, cells: list[Cell], clues: list[ClueRow]) -> Solution:
    return Solution(Puzzle(width, height, clues_of(clues)), tuple(cells))
