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
    as_cell,
    check_puzzle,
    link,
    neighbours,
    place,
)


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


def check(puzzle: Puzzle, links: Iterable[Link] | Solution) -> list[Mistake]:
    """Everything that keeps this wall from being an answer: nothing, if it is one.

    Too little wall and wrong sides are judged only once the wall is one closed loop.
    """
    check_puzzle(puzzle)
    wall = links_on(puzzle, links)
    shape = list(_shape_mistakes(puzzle, wall))
    if shape:
        return shape + list(_count_mistakes(puzzle, wall, closed=False))
    return [*_count_mistakes(puzzle, wall, closed=True), *_side_mistakes(puzzle, wall)]


def links_on(puzzle: Puzzle, pairs: Iterable[tuple[Cell, Cell]] | Solution) -> frozenset[Link]:
    """These pairs of cells as links, each of which must join neighbours on the board."""
    given = pairs.links if isinstance(pairs, Solution) else pairs
    return frozenset(link_on(puzzle, pair) for pair in sorted(map(_as_link, given)))


def link_on(puzzle: Puzzle, ends: tuple[Cell, Cell]) -> Link:
    """The link between two cells, given in either order."""
    a, b = ends
    if not (puzzle.holds(a) and puzzle.holds(b) and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1):
        raise PuzzleError(f"{place(a)} and {place(b)} are not neighbouring cells of this board")
    return link(a, b)


def _as_link(pair: object) -> Link:
    match pair:
        case ((_, _) as a, (_, _) as b):
            return link(as_cell(a), as_cell(b))
    raise PuzzleError(f"a link is a pair of cells, as in ((0, 0), (0, 1)), not {pair!r}")


def _shape_mistakes(puzzle: Puzzle, wall: Set[Link]) -> Iterator[Mistake]:
    if not wall:
        yield Mistake(Fault.NO_WALL, None, "There is no wall.")
    around = neighbours(wall)
    for cell, linked in sorted(around.items()):
        if cell in puzzle.clues:
            yield Mistake(Fault.ENTERS_CLUE, cell, f"The wall enters the clue at {place(cell)}.")
        if len(linked) > 2:
            yield Mistake(Fault.BRANCH, cell, f"The wall branches at {place(cell)}.")
        if len(linked) == 1:
            yield Mistake(Fault.LOOSE_END, cell, f"The wall has a loose end at {place(cell)}.")
    if (pieces := _count_pieces(around)) > 1:
        yield Mistake(Fault.STRAY_PIECES, None, f"The wall is in {pieces} separate pieces.")


def _count_pieces(around: dict[Cell, list[Cell]]) -> int:
    unseen = set(around)
    pieces = 0
    while unseen:
        pieces += 1
        edge = {unseen.pop()}
        while edge := {there for here in edge for there in around[here] if there in unseen}:
            unseen -= edge
    return pieces


def _count_mistakes(puzzle: Puzzle, wall: Set[Link], *, closed: bool) -> Iterator[Mistake]:
    for cell, clue in puzzle.clues.items():
        if not (arrow := clue.arrow):
            continue
        count = len(wall & set(puzzle.ray(cell, arrow.direction)))
        if count > arrow.number or (closed and count < arrow.number):
            yield Mistake(
                Fault.TOO_MUCH_WALL if count > arrow.number else Fault.TOO_LITTLE_WALL,
                cell,
                f"The clue at {place(cell)} asks for {arrow.number} and its ray has {count}.",
            )


def _side_mistakes(puzzle: Puzzle, wall: Set[Link]) -> Iterator[Mistake]:
    for cell, clue in puzzle.clues.items():
        # Walk to the left edge just below the cell's centre: each crossing changes sides.
        row, column = cell
        inside = sum(((row, c), (row + 1, c)) in wall for c in range(column)) % 2 == 1
        if clue.colour == Colour.WHITE and not inside:
            text = f"The white clue at {place(cell)} is outside the wall."
            yield Mistake(Fault.WHITE_OUTSIDE, cell, text)
        if clue.colour == Colour.BLACK and inside:
            text = f"The black clue at {place(cell)} is inside the wall."
            yield Mistake(Fault.BLACK_INSIDE, cell, text)
