"""Boards that need a rare technique, from which drills set out.

tools/choose_drill_starts.py found them. A line has the technique, the width and height, the wall's
cells in order, and the clues.
"""

import json
from functools import cache
from importlib.resources import files

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle, Solution


@cache
def starts(technique: str) -> tuple[Solution, ...]:
    text = (files(__package__) / "drill_starts.jsonl").read_text(encoding="utf-8")
    lines = map(json.loads, text.splitlines())
    return tuple(_answer(*board) for name, *board in lines if name == technique)


def start_line(technique: str, answer: Solution) -> str:
    puzzle = answer.puzzle
    clues = [
        [*cell, clue.colour, *((arrow.direction, arrow.number) if (arrow := clue.arrow) else ())]
        for cell, clue in puzzle.clues.items()
    ]
    line = [technique, puzzle.width, puzzle.height, answer.cells, clues]
    return json.dumps(line, separators=(",", ":"))


def _answer(
    width: int,
    height: int,
    cells: list[tuple[int, int]],
    clues: list[tuple[int, int, str] | tuple[int, int, str, str, int]],
) -> Solution:
    board = {
        (clue[0], clue[1]): Clue(
            Colour(clue[2]), Arrow(Direction(clue[3]), clue[4]) if len(clue) == 5 else None
        )
        for clue in clues
    }
    return Solution(Puzzle(width, height, board), tuple((row, column) for row, column in cells))
