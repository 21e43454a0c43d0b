"""Runs the direct rules."""

from castlewall.logic.grid import Places
from castlewall.logic.nearby import (
    CELL_LINKS,
    CLUE_SIDES,
    LINKS_FROM_SIDES,
    RAY_LINKS,
    SIDES_FROM_LINKS,
)
from castlewall.logic.position import Position
from castlewall.logic.reach import INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE
from castlewall.puzzle import Puzzle

NEARBY = (LINKS_FROM_SIDES, RAY_LINKS, CELL_LINKS, SIDES_FROM_LINKS)


def opening(puzzle: Puzzle, *, recorded: bool = False) -> Position:
    """The position that the clues' colours give, before anything is worked out."""
    position = Position.blank(puzzle)
    if recorded:
        position.trail = []
    position.apply(CLUE_SIDES)
    return position


def sweep_until(position: Position, watched: Places, most: int) -> bool:
    """Go through the direct rules again and again, and say whether that was cut short.

    A clash stops it at once. So does the end of a sweep, if more than `most` of the watched places
    are known by then. A rule is passed over until there is something new for it to read.
    """
    apply = position.apply
    new_sides = new_links = True
    while True:
        by_sides = new_sides and apply(LINKS_FROM_SIDES)
        if by_sides and position.yes & position.no:
            return True
        if new_links or by_sides:
            new_links = apply(RAY_LINKS)
            if new_links and position.yes & position.no:
                return True
            new_links |= apply(CELL_LINKS)
            if new_links and position.yes & position.no:
                return True
        new_sides = (new_sides or new_links) and _leads_on(position) and apply(SIDES_FROM_LINKS)
        # Walking the whole board costs more, and is harder to see, so it waits for the rest.
        if not (by_sides or new_links or new_sides):
            if not (apply(INSIDE_IS_WHOLE) or apply(OUTSIDE_IS_WHOLE)):
                return False
            new_sides = True
        if new_sides and position.yes & position.no:
            return True
        if (watched and (watched & (position.yes | position.no)).bit_count()) > most:
            return True


def _leads_on(position: Position) -> bool:
    """Whether a known link passes an open corner. All other links agree with their corners."""
    grid, known = position.grid, position.yes | position.no
    free = known & grid.corners ^ grid.corners
    beside = (free | free >> grid.stride) << grid.across | (free | free >> 1) << grid.down
    return known & beside != 0


def sweep(position: Position) -> bool:
    """Go once through the direct rules, up to the first clash. Say whether anything was new."""
    return sweep_until(position, 0, -1)


def settle(position: Position) -> Position:
    """Take direct steps until there is none left, or a clash."""
    if not position.yes & position.no:
        sweep_until(position, 0, 0)
    return position
