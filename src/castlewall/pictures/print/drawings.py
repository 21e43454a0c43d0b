"""The book's own pictures: the cover's castle, an example for the rules, marks for difficulty."""

from collections.abc import Iterator
from itertools import pairwise

from castlewall.pictures.shapes import Area, Shape
from castlewall.puzzle import Arrow, Cell, Clue, Colour, Direction, Puzzle, Solution, link

_W, _B, _G = Colour.WHITE, Colour.BLACK, Colour.GREY
_UP, _DOWN, _LEFT, _RIGHT = Direction

_TOWERS = 5
TOWERS_WIDTH = 1.3 * _TOWERS - 0.3


def towers(difficulty: int) -> Iterator[Shape]:
    """A row of towers, each one unit wide and filled by two points of difficulty."""
    battlements = [
        (step / 5, 0.32 * (notch % 2)) for notch in range(5) for step in (notch, notch + 1)
    ]
    outline = (*battlements, (1, 1.25), (0, 1.25), (0, 0))
    for number in range(_TOWERS):
        tower = tuple((x + 1.3 * number, y) for x, y in outline)
        points = min(max(difficulty - 2 * number, 0), 2)
        yield Area(tower, ("#d0d0d0", "#808080", "#000000")[points])


def _solved_board(
    width: int, height: int, bends: list[Cell], clues: dict[Cell, tuple[Colour, Direction | None]]
) -> Solution:
    """The wall through these bends, with clues that count it truly."""
    blank = Puzzle(width, height, {})
    wall = set()
    for (top, left), (bottom, right) in map(sorted, pairwise(bends + bends[:1])):
        cells = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
        wall |= {link(a, b) for a, b in pairwise(cells)}
    counted = {
        cell: Clue(colour, Arrow(way, len(wall & {*blank.ray(cell, way)})) if way else None)
        for cell, (colour, way) in clues.items()
    }
    return Solution.from_links(Puzzle(width, height, counted), wall)


EXAMPLE = _solved_board(
    5,
    5,
    [(0, 1), (0, 2), (1, 2), (1, 4), (4, 4), (4, 2), (3, 2), (3, 0), (2, 0), (2, 1)],
    {(0, 4): (_G, _LEFT), (1, 0): (_B, _RIGHT), (3, 3): (_W, _LEFT), (4, 1): (_G, _UP)},
)

_LEFT_HALF = [
    (7, 5),
    (10, 5),
    (10, 1),
    (4, 1),
    (4, 0),
    (1, 0),
    (1, 1),
    (2, 1),
    (2, 2),
    (1, 2),
    (1, 3),
    (2, 3),
    (2, 4),
    (1, 4),
    (1, 5),
    (4, 5),
    (4, 4),
    (5, 4),
    (5, 6),
    (4, 6),
]
CASTLE = _solved_board(
    15,
    12,
    [*_LEFT_HALF, *((row, 14 - column) for row, column in reversed(_LEFT_HALF))],
    {
        (0, 1): (_B, _DOWN),
        (0, 13): (_B, _DOWN),
        (2, 7): (_B, _LEFT),
        (3, 2): (_W, _UP),
        (3, 12): (_W, _UP),
        (5, 7): (_W, _RIGHT),
        (7, 3): (_W, _RIGHT),
        (7, 11): (_W, _LEFT),
        (7, 0): (_G, _UP),
        (7, 14): (_G, _UP),
        (9, 7): (_B, None),
        (11, 5): (_B, _UP),
        (11, 9): (_B, _UP),
    },
)
