"""What a puzzle with one answer could do without."""

from dataclasses import dataclass, replace

from castlewall.deadline import Deadline
from castlewall.exact import Result
from castlewall.exact.search import Search
from castlewall.generator.draft import Draft
from castlewall.puzzle import Cell, Colour, Puzzle


@dataclass(frozen=True, slots=True)
class Spare:
    """Any one of these can go, and the answer is still the only one. Two may be too many."""

    clues: tuple[Cell, ...] = ()
    numbers: tuple[Cell, ...] = ()
    colours: tuple[Cell, ...] = ()


def find_spare(puzzle: Puzzle, result: Result, deadline: Deadline) -> tuple[Spare, bool]:
    assert result.solution
    draft, spare = Draft.of(result.solution), Spare()

    def is_unique(thinner: Draft) -> bool:
        return not Search(thinner.opening(), deadline).other_than(draft.inside)

    try:
        for cell, clue in puzzle.clues.items():
            if whole := is_unique(draft.without(draft.grid.corner(cell))):
                spare = replace(spare, clues=(*spare.clues, cell))
            if clue.arrow and (whole or is_unique(draft.without_number(cell))):
                spare = replace(spare, numbers=(*spare.numbers, cell))
            if clue.colour != Colour.GREY and (whole or is_unique(draft.without_colour(cell))):
                spare = replace(spare, colours=(*spare.colours, cell))
    except TimeoutError:
        return spare, False
    return spare, True
