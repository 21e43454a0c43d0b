"""Runs the direct rules."""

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


def sweep(position: Position) -> bool:
    """Go once through the direct rules, up to the first clash. Say whether anything was new."""
    moved = False
    for rule in NEARBY:
        if position.apply(rule):
            if position.yes & position.no:
                return True
            moved = True
    # Walking the whole board costs more, and is harder to see, so it waits for the rest.
    return moved or position.apply(INSIDE_IS_WHOLE) or position.apply(OUTSIDE_IS_WHOLE)


def settle(position: Position) -> Position:
    """Take direct steps until there is none left, or a clash."""
    while not position.yes & position.no and sweep(position):
        pass
    return position
