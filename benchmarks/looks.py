"""The proportions by which a board looks set by a person."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from castlewall.generator import Board
from castlewall.puzzle import Colour


class Looks(NamedTuple):
    clues: float  # % of cells
    white: float  # % of clues
    numbered: float  # % of clues
    zeros: float  # % of numbers
    wall: float  # % of cells
    unvisited: float  # empty cells


def looks(boards: Iterable[Board]) -> Looks:
    """The median of each."""
    return Looks(*map(median, zip(*map(_of, boards), strict=True)))


def _of(board: Board) -> Looks:
    area, clues = board.puzzle.width * board.puzzle.height, board.puzzle.clues.values()
    numbers = [clue.arrow.number for clue in clues if clue.arrow]
    return Looks(
        100 * len(clues) / area,
        100 * sum(clue.colour == Colour.WHITE for clue in clues) / len(clues),
        100 * len(numbers) / len(clues),
        100 * numbers.count(0) / max(len(numbers), 1),
        100 * len(board.solution.cells) / area,
        area - len(clues) - len(board.solution.cells),
    )
