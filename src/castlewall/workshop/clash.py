"""Of a puzzle with no answer, some clues that clash and of which none can be left out."""

from collections.abc import Callable, Iterator
from functools import partial

from castlewall.deadline import Deadline
from castlewall.exact import Result
from castlewall.exact.search import Search
from castlewall.logic import opening, settle
from castlewall.puzzle import Cell, Puzzle

Cells = tuple[Cell, ...]


def find_clash(puzzle: Puzzle, _: Result, deadline: Deadline) -> tuple[Cells, bool]:
    """A board too narrow for any loop clashes with no clue at all."""
    clash = tuple(puzzle.clues)
    try:
        # A clash that direct steps show is quick to narrow down, and easy for a setter to see.
        plain = _plainly_clash(puzzle, deadline, clash)
        for test in (_plainly_clash, _clash) if plain else (_clash,):
            for smaller in _ever_smaller(clash, partial(test, puzzle, deadline)):
                clash = smaller
    except TimeoutError:
        return clash, False
    return clash, True


def with_only(puzzle: Puzzle, cells: Cells) -> Puzzle:
    return Puzzle(puzzle.width, puzzle.height, {cell: puzzle.clues[cell] for cell in cells})


def _ever_smaller(cells: Cells, clashes: Callable[[Cells], bool]) -> Iterator[Cells]:
    """Leave out runs of clues, long ones first, and at last each clue by itself.

    One pass over single clues is enough, since leaving a clue out never loses an answer.
    """
    run = len(cells)
    while run:
        start = 0
        while start < len(cells):
            if clashes(rest := cells[:start] + cells[start + run :]):
                yield (cells := rest)
            else:
                start += run
        run //= 2


def _plainly_clash(puzzle: Puzzle, deadline: Deadline, cells: Cells) -> bool:
    deadline.check()
    return bool(settle(opening(with_only(puzzle, cells))).clash)


def _clash(puzzle: Puzzle, deadline: Deadline, cells: Cells) -> bool:
    return not Search(opening(with_only(puzzle, cells)), deadline).find()
