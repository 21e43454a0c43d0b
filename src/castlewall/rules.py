"""The rules of the game, plainly written. Everything cleverer is tested against this."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from enum import StrEnum

from castlewall.errors import PuzzleError
from castlewall.puzzle import (
    Cell,
    Colour,
    Link,
    Puzzle,
    Solution,
    as_link,
    check_puzzle,
    link,
    neighbours,
    place,
)
from castlewall.words import Message, message, plural


class Fault(StrEnum):
    NO_WALL = "no-wall"
    ENTERS_CLUE = "enters-clue"
    BRANCH = "branch"
    LOOSE_END = "loose-end"
    STRAY_PIECES = "stray-pieces"
    TOO_MUCH_WALL = "too-much-wall"
    TOO_LITTLE_WALL = "too-little-wall"
    WHITE_OUTSIDE = "white-outside"
    BLACK_INSIDE = "black-inside"


@dataclass(frozen=True, slots=True)
class Mistake:
    """One way in which a wall is not an answer."""

    fault: Fault
    cell: Cell | None
    text: str


@dataclass(frozen=True, slots=True)
class Breach:
    """A mistake as it is found, before it is put into words."""

    fault: Fault
    cell: Cell | None = None
    found: int = 0  # pieces of wall, or links on a ray
    asked: int = 0  # links on a ray

    @property
    def message(self) -> Message:
        at = self.cell and place(self.cell)
        match self.fault:
            case Fault.NO_WALL:
                return message("There is no wall.")
            case Fault.ENTERS_CLUE:
                return message("The wall enters the clue at {place}.", place=at)
            case Fault.BRANCH:
                return message("The wall branches at {place}.", place=at)
            case Fault.LOOSE_END:
                return message("The wall has a loose end at {place}.", place=at)
            case Fault.STRAY_PIECES:
                return plural(
                    "The wall is in {count} piece.",
                    "The wall is in {count} separate pieces.",
                    self.found,
                )
            case Fault.TOO_MUCH_WALL | Fault.TOO_LITTLE_WALL:
                return message(
                    "The clue at {place} asks for {asked} and its ray has {found}.",
                    place=at,
                    asked=self.asked,
                    found=self.found,
                )
            case Fault.WHITE_OUTSIDE:
                return message("The white clue at {place} is outside the wall.", place=at)
            case Fault.BLACK_INSIDE:
                return message("The black clue at {place} is inside the wall.", place=at)


def check(puzzle: Puzzle, links: Iterable[Link] | Solution) -> list[Mistake]:
    """Everything that keeps this wall from being an answer: nothing, if it is one.

    Too little wall and wrong sides are judged only once the wall is one closed loop.
    """
    return [Mistake(each.fault, each.cell, str(each.message)) for each in breaches(puzzle, links)]


def breaches(puzzle: Puzzle, links: Iterable[Link] | Solution) -> list[Breach]:
    """What `check` tells, not yet worded."""
    check_puzzle(puzzle)
    wall = links_on(puzzle, links)
    shape = list(_shape_breaches(puzzle, wall))
    if shape:
        return shape + list(_count_breaches(puzzle, wall, closed=False))
    return [*_count_breaches(puzzle, wall, closed=True), *_side_breaches(puzzle, wall)]


def links_on(puzzle: Puzzle, pairs: Iterable[tuple[Cell, Cell]] | Solution) -> frozenset[Link]:
    """These pairs of cells as links, each of which must join neighbours on the board."""
    given = pairs.links if isinstance(pairs, Solution) else pairs
    return frozenset(link_on(puzzle, pair) for pair in sorted(map(as_link, given)))


def link_on(puzzle: Puzzle, ends: tuple[Cell, Cell]) -> Link:
    """The link between two cells, given in either order."""
    a, b = ends
    if not (puzzle.holds(a) and puzzle.holds(b) and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1):
        raise PuzzleError(
            message(
                "{first} and {second} are not neighbouring cells of this board",
                first=place(a),
                second=place(b),
            )
        )
    return link(a, b)


def _shape_breaches(puzzle: Puzzle, wall: Set[Link]) -> Iterator[Breach]:
    if not wall:
        yield Breach(Fault.NO_WALL)
    around = neighbours(wall)
    for cell, linked in sorted(around.items()):
        if cell in puzzle.clues:
            yield Breach(Fault.ENTERS_CLUE, cell)
        if len(linked) > 2:
            yield Breach(Fault.BRANCH, cell)
        if len(linked) == 1:
            yield Breach(Fault.LOOSE_END, cell)
    if (pieces := _count_pieces(around)) > 1:
        yield Breach(Fault.STRAY_PIECES, found=pieces)


def _count_pieces(around: dict[Cell, list[Cell]]) -> int:
    unseen = set(around)
    pieces = 0
    while unseen:
        pieces += 1
        edge = {unseen.pop()}
        while edge := {there for here in edge for there in around[here] if there in unseen}:
            unseen -= edge
    return pieces


def _count_breaches(puzzle: Puzzle, wall: Set[Link], *, closed: bool) -> Iterator[Breach]:
    for cell, clue in puzzle.clues.items():
        if not (arrow := clue.arrow):
            continue
        count = len(wall & set(puzzle.ray(cell, arrow.direction)))
        if count > arrow.number or (closed and count < arrow.number):
            fault = Fault.TOO_MUCH_WALL if count > arrow.number else Fault.TOO_LITTLE_WALL
            yield Breach(fault, cell, count, arrow.number)


def _side_breaches(puzzle: Puzzle, wall: Set[Link]) -> Iterator[Breach]:
    for cell, clue in puzzle.clues.items():
        # Walk to the left edge just below the cell's centre: each crossing changes sides.
        row, column = cell
        inside = sum(((row, c), (row + 1, c)) in wall for c in range(column)) % 2 == 1
        if clue.colour == Colour.WHITE and not inside:
            yield Breach(Fault.WHITE_OUTSIDE, cell)
        if clue.colour == Colour.BLACK and inside:
            yield Breach(Fault.BLACK_INSIDE, cell)
