"""What each symmetry and theme means, said again without the generator."""

from castlewall.exact import Verdict, solve
from castlewall.logic import grade


def assert_sound(board):
    result = solve(board.puzzle)
    assert (result.verdict, result.solution) == (Verdict.UNIQUE, board.solution)
    assert grade(board.puzzle) == board.grade


def assert_of_kind(puzzle, symmetry=None, theme=None):
    cells, right, bottom = set(puzzle.clues), puzzle.width - 1, puzzle.height - 1
    images = {
        None: cells,
        "half": {(bottom - row, right - column) for row, column in cells},
        "quarter": {(right - column, row) for row, column in cells},
        "mirror": {(row, right - column) for row, column in cells},
    }
    assert images[symmetry] == cells
    arrows = [clue.arrow for clue in puzzle.clues.values() if clue.arrow]
    assert {
        None: True,
        "no-numbers": not arrows,
        "one-number": len({arrow.number for arrow in arrows}) == 1,
        "all-numbered": len(arrows) == len(cells),
        "one-axis": len({arrow.direction in ("up", "down") for arrow in arrows}) == 1,
    }[theme]
