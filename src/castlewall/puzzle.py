"""The immutable types that every other part speaks in."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from numbers import Integral
from typing import Any, NoReturn, TypeVar

from castlewall.errors import PuzzleError
from castlewall.words import Message, message

MAX_SIDE = 100
MAX_NUMBER = 4095  # the most that a puzz.link URL can spell

Choice = TypeVar("Choice", bound=StrEnum)

Cell = tuple[int, int]
"""Row and column, from 0."""

Corner = tuple[int, int]
"""A grid point. Corner (r, c) is the top left one of cell (r, c)."""

Link = tuple[Cell, Cell]
"""Two neighbouring cells that wall may join, the upper or left one first."""


def link(a: Cell, b: Cell) -> Link:
    return (a, b) if a < b else (b, a)


def place(cell: Cell) -> Message:
    """A cell as people count it."""
    return message("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def size_text(width: int, height: int) -> str:
    return f"{width}×{height}"


def _refusal(name: str, given: object, choices: str = "") -> PuzzleError:
    value = repr(given)
    sentences = {
        "row": message("a row is a whole number, not {value}", value=value),
        "column": message("a column is a whole number, not {value}", value=value),
        "number": message("an arrow's number is a whole number, not {value}", value=value),
        "width": message("a board's width is a whole number, not {value}", value=value),
        "height": message("a board's height is a whole number, not {value}", value=value),
        "colour": message(
            "a colour is one of {choices}, not {value}", choices=choices, value=value
        ),
        "direction": message(
            "a direction is one of {choices}, not {value}", choices=choices, value=value
        ),
    }
    return PuzzleError(sentences[name])


def _one_of(kind: type[Choice], value: str, name: str) -> Choice:
    try:
        return kind(value)
    except ValueError:
        raise _refusal(name, value, ", ".join(kind)) from None


def _whole(value: object, name: str) -> int:
    if type(value) is int:  # the usual case, and far quicker to tell
        return value
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise _refusal(name, value)
    return int(value)


def as_cell(value: object) -> Cell:
    """From any pair of whole numbers, such as a list that was read from JSON."""
    match value:
        case (row, column):
            return _whole(row, "row"), _whole(column, "column")
    raise PuzzleError(message("a cell is a row and a column, not {value}", value=repr(value)))


def as_link(value: object) -> Link:
    match value:
        case ((_, _) as a, (_, _) as b):
            return link(as_cell(a), as_cell(b))
    raise PuzzleError(
        message("a link is a pair of cells, as in ((0, 0), (0, 1)), not {value}", value=repr(value))
    )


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

    def __post_init__(self) -> None:
        object.__setattr__(self, "direction", _one_of(Direction, self.direction, "direction"))
        object.__setattr__(self, "number", _whole(self.number, "number"))


@dataclass(frozen=True, slots=True)
class Clue:
    """A cell that the wall never enters."""

    colour: Colour
    arrow: Arrow | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", _one_of(Colour, self.colour, "colour"))
        if self.arrow is not None and not isinstance(self.arrow, Arrow):
            raise PuzzleError(
                message("a clue's arrow is an Arrow or None, not {value}", value=repr(self.arrow))
            )


def check_number(cell: Cell, number: int) -> None:
    if not 0 <= number <= MAX_NUMBER:
        raise PuzzleError(
            message(
                "the number at {place} is not between 0 and {most}",
                place=place(cell),
                most=MAX_NUMBER,
            )
        )


def check_size(width: int, height: int) -> None:
    """Refuse a size before anything that large is built."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise PuzzleError(
            message(
                "a board has 1 to {most} cells a side, not {size}",
                most=MAX_SIDE,
                size=size_text(width, height),
            )
        )


def _as_clues(value: Any) -> dict[object, Clue]:
    """From a mapping or its items, or None for no clues."""
    try:
        return dict(() if value is None else value)
    except (TypeError, ValueError):
        raise PuzzleError(
            message(
                "the clues are a dict from each cell to its Clue, not {value}",
                value=repr(value)[:60],
            )
        ) from None


class _ReadOnlyClues(dict[Cell, Clue]):
    """Unlike a mapping proxy, it works with `dataclasses.asdict`, `copy.deepcopy` and pickle."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a puzzle's clues cannot be changed: make a new Puzzle")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["_ReadOnlyClues"], tuple[dict[Cell, Clue]]]:
        return _ReadOnlyClues, (dict(self),)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board and its clues. Two are equal when their boards are, whatever their titles."""

    width: int
    height: int
    clues: Mapping[Cell, Clue]
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        for side in ("width", "height"):
            object.__setattr__(self, side, _whole(getattr(self, side), side))
        check_size(self.width, self.height)
        for name in ("title", "author"):
            if getattr(self, name) is None:
                object.__setattr__(self, name, "")
        if not (isinstance(self.title, str) and isinstance(self.author, str)):
            raise PuzzleError(message("a title and an author are text"))
        clues = {as_cell(cell): clue for cell, clue in _as_clues(self.clues).items()}
        for cell, clue in clues.items():
            if not isinstance(clue, Clue):
                raise PuzzleError(
                    message(
                        "{place} holds {value}, which is not a Clue",
                        place=place(cell),
                        value=repr(clue),
                    )
                )
            if not self.holds(cell):
                raise PuzzleError(
                    message("the clue at {place} is off the board", place=place(cell))
                )
            if clue.arrow:
                check_number(cell, clue.arrow.number)
        object.__setattr__(self, "clues", _ReadOnlyClues(sorted(clues.items())))

    def __hash__(self) -> int:
        return hash((self.width, self.height, *self.clues.items()))

    def _repr_svg_(self) -> str:
        from castlewall.pictures.notebook import picture

        return picture(self)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def cells(self) -> Iterator[Cell]:
        """Every cell, row by row."""
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def ray(self, cell: Cell, direction: Direction) -> list[Link]:
        """The links that an arrow in this cell counts, nearest first."""
        down, right = _one_of(Direction, direction, "direction").step
        near = (cell[0] + down, cell[1] + right)
        links = []
        while self.holds(far := (near[0] + down, near[1] + right)):
            links.append(link(near, far))
            near = far
        return links


def check_puzzle(value: object) -> None:
    """For public calls, which are easily handed a link or a generated board by mistake."""
    if not isinstance(value, Puzzle):
        raise TypeError(
            f"a Puzzle is needed, not {type(value).__name__}:"
            " parse() reads one from text, and a generated board has one as .puzzle"
        )


@dataclass(frozen=True, slots=True)
class Solution:
    """A closed wall on a board: its cells in order, clockwise from the first in reading order."""

    puzzle: Puzzle
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        check_puzzle(self.puzzle)
        cells = [as_cell(cell) for cell in self.cells]
        first = cells.index(min(cells)) if cells else 0
        start, rest = cells[first : first + 1], cells[first + 1 :] + cells[:first]
        object.__setattr__(self, "cells", (*start, *min(rest, rest[::-1])))

    @classmethod
    def from_links(cls, puzzle: Puzzle, links: "Iterable[Link] | Solution") -> "Solution":
        """Put in order the links of one loop. Whether it keeps the rules is for `check` to say."""
        around = neighbours(
            set(map(as_link, links.links if isinstance(links, Solution) else links))
        )
        if {len(linked) for linked in around.values()} != {2}:
            raise PuzzleError(message("these links are not a closed loop"))
        start = min(around)
        cells = [start, min(around[start])]
        while (ahead := next(c for c in around[cells[-1]] if c != cells[-2])) != start:
            cells.append(ahead)
        if len(cells) < len(around):
            raise PuzzleError(message("these links are more than one loop"))
        return cls(puzzle, tuple(cells))

    @property
    def links(self) -> frozenset[Link]:
        return frozenset(map(link, self.cells, self.cells[1:] + self.cells[:1]))

    def _repr_svg_(self) -> str:
        from castlewall.pictures.notebook import picture

        return picture(self.puzzle, self)


def solution_in_order(puzzle: Puzzle, cells: tuple[Cell, ...]) -> Solution:
    """For the solver, whose cells need no second look: that would be a tenth of its work."""
    solution = object.__new__(Solution)
    object.__setattr__(solution, "puzzle", puzzle)
    object.__setattr__(solution, "cells", cells)
    return solution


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
