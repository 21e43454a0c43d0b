"""What a notebook shows for a puzzle or a solution."""

from castlewall.pictures.svg import svg
from castlewall.puzzle import Puzzle, Solution

_WIDEST = 800  # pixels


def picture(puzzle: Puzzle, solution: Solution | None = None) -> str:
    return svg(puzzle, solution or frozenset(), cell_pixels=min(40, _WIDEST // puzzle.width))
