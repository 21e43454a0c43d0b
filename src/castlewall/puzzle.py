"""The immutable types that every other part speaks in."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType

from castlewall.errors import PuzzleError

MAX_SIDE = 100

Cell = tuple[int, int]
"""Row and column, from 0."""

Corner = tuple[int, int]
"""A grid point. Corner (r, c) is the top left one of cell (r, c)."""

Link = tuple[Cell, Cell]
"""One step of wall between two neighbouring cells, the upper or left one first."""


def link(a: Cell, b: Cell) -> Link:
    return (a, b) if a < b else (b, a)


def place(cell: Cell) -> str:
    """A cell as people count it."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class Colour(StrEnum):
    WHITE = "white"  # ends inside the wall
    BLACK = "black"  # ends outside
    GREY = "grey"  # either


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> Cell:
        return _STEPS[self]


_STEPS = {
    Direction.UP: (-1, 0),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
    Direction.RIGHT: (0, 1),
}


@dataclass(frozen=True, slots=True)
class Arrow:
    """So many links of wall lie along the ray from the clue to the edge of the board."""

    direction: Direction
    number: int


@dataclass(frozen=True, slots=True)
class Clue:
    """A cell that the wall never enters."""

    colour: Colour
    arrow: Arrow | None = None


def check_size(width: int, height: int) -> None:
    """Refuse a size before anything that large is built."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise PuzzleError(f"a board has 1 to {MAX_SIDE} cells a side, not {width}×{height}")


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board and its clues. Two are equal when their boards are, whatever their titles."""

    width: int
    height: int
    clues: Mapping[Cell, Clue]
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        for cell, clue in self.clues.items():
            if not self.holds(cell):
                raise PuzzleError(f"the clue at {place(cell)} is off the board")
            if clue.arrow and clue.arrow.number < 0:
                raise PuzzleError(f"the clue at {place(cell)} has a negative number")
        object.__setattr__(self, "clues", MappingProxyType(dict(sorted(self.clues.items()))))

    def __hash__(self) -> int:
        return hash((self.width, self.height, *self.clues.items()))

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[object, ...]]:
        # A read-only mapping cannot be pickled, and puzzles travel between processes.
        return Puzzle, (self.width, self.height, dict(self.clues), self.title, self.author)

    def _repr_svg_(self) -> str:
        from castlewall.render.notebook import picture

        return picture(self)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def cells(self) -> Iterator[Cell]:
        """Every cell, row by row."""
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def ray(self, cell: Cell, direction: Direction) -> list[Link]:
        """The links that an arrow in this cell counts, nearest first."""
        down, right = direction.step
        near = (cell[0] + down, cell[1] + right)
        links = []
        while self.holds(far := (near[0] + down, near[1] + right)):
            links.append(link(near, far))
            near = far
        return links


@dataclass(frozen=True, slots=True)
class Solution:
    """A closed wall on a board: its cells in order, clockwise from the first in reading order."""

    puzzle: Puzzle
    cells: tuple[Cell, ...]

    @classmethod
    def from_links(cls, puzzle: Puzzle, links: Iterable[Link]) -> "Solution":
        """Put in order the links of what is known to be one loop."""
        around = neighbours(links)
        start = min(around)
        cells = [start, min(around[start])]
        while (ahead := next(c for c in around[cells[-1]] if c != cells[-2])) != start:
            cells.append(ahead)
        return cls(puzzle, tuple(cells))

    @property
    def links(self) -> frozenset[Link]:
        return frozenset(map(link, self.cells, self.cells[1:] + self.cells[:1]))

    def _repr_svg_(self) -> str:
        from castlewall.render.notebook import picture

        return picture(self.puzzle, self)


def neighbours(links: Iterable[Link]) -> dict[Cell, list[Cell]]:
    """For each cell with wall, the cells that it is linked to."""
    around: dict[Cell, list[Cell]] = {}
    for a, b in links:
        around.setdefault(a, []).append(b)
        around.setdefault(b, []).append(a)
    return around


@dataclass(frozen=True, slots=True)
class Orientation:
    """One of the eight ways to turn and mirror a board: flips first, then rows become columns."""

    flip_rows: bool
    flip_columns: bool
    transpose: bool

    def cell(self, cell: Cell, width: int, height: int) -> Cell:
        """Where a cell of a board of this size goes."""
        row = height - 1 - cell[0] if self.flip_rows else cell[0]
        column = width - 1 - cell[1] if self.flip_columns else cell[1]
        return (column, row) if self.transpose else (row, column)

    def puzzle(self, puzzle: Puzzle) -> Puzzle:
        width, height = puzzle.width, puzzle.height
        clues = {self.cell(at, width, height): self._clue(c) for at, c in puzzle.clues.items()}
        if self.transpose:
            width, height = height, width
        return replace(puzzle, width=width, height=height, clues=clues)

    def inverse(self) -> "Orientation":
        return Orientation(self.flip_columns, self.flip_rows, True) if self.transpose else self

    def _clue(self, clue: Clue) -> Clue:
        if not clue.arrow:
            return clue
        # On a board of one cell, a flip negates: just what a step needs.
        direction = _DIRECTIONS[self.cell(clue.arrow.direction.step, 1, 1)]
        return Clue(clue.colour, Arrow(direction, clue.arrow.number))


_DIRECTIONS = {step: direction for direction, step in _STEPS.items()}

ORIENTATIONS = tuple(Orientation(bool(n & 1), bool(n & 2), bool(n & 4)) for n in range(8))
