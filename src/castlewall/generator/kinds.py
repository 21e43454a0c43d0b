"""The themes that a board's numbers may keep, and the symmetries of its layout."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache

from castlewall.errors import PuzzleError
from castlewall.logic import Grid, Tier
from castlewall.puzzle import Cell
from castlewall.words import message, message_in

TIER_NAMES = {
    Tier.DIRECT: message_in("tier", "direct"),
    Tier.BOTTLENECK: message_in("tier", "bottleneck"),
    Tier.WHAT_IF: message_in("tier", "what-if"),
    Tier.EXPERT: message_in("tier", "expert"),
}


class Theme(StrEnum):
    NO_NUMBERS = "no-numbers"
    ONE_NUMBER = "one-number"  # every arrow has the same number
    ALL_NUMBERED = "all-numbered"
    ONE_AXIS = "one-axis"  # only upright arrows, or only level ones


class Symmetry(StrEnum):
    """Of the cells that hold a clue. Colours and numbers are free."""

    HALF = "half"
    QUARTER = "quarter"
    MIRROR = "mirror"  # left and right

    def image(self, cell: Cell, width: int, height: int) -> Cell:
        row, column = cell
        if self == Symmetry.QUARTER:
            return column, height - 1 - row
        return height - 1 - row if self == Symmetry.HALF else row, width - 1 - column


def theme_of(name: str | None) -> Theme | None:
    if name is not None and name not in list(Theme):
        raise PuzzleError(
            message(
                "the themes are {themes}, not {given}", themes=", ".join(Theme), given=repr(name)
            )
        )
    return None if name is None else Theme(name)


def half_if(symmetric: bool, symmetry: str | None) -> str | None:
    """What `symmetric` and `symmetry` ask for together. A quarter turn, twice, is a half turn."""
    if symmetric and symmetry == Symmetry.MIRROR:
        raise PuzzleError(
            message("symmetric means the symmetry half, and not mirror: give one of the two")
        )
    return symmetry or (Symmetry.HALF if symmetric else None)


def symmetry_of(name: str | None, width: int, height: int) -> Symmetry | None:
    if name is not None and name not in list(Symmetry):
        raise PuzzleError(
            message(
                "the symmetries are {symmetries}, not {given}",
                symmetries=", ".join(Symmetry),
                given=repr(name),
            )
        )
    if name == Symmetry.QUARTER and width != height:
        raise PuzzleError(
            message(
                "only a square board is the same after a quarter turn, "
                "and this one is {width}×{height}",
                width=width,
                height=height,
            )
        )
    return None if name is None else Symmetry(name)


@lru_cache(maxsize=16)
def mates_of(grid: Grid, symmetry: Symmetry | None) -> Mapping[int, int]:
    """For the bit of each cell, the cells that hold a clue if it does: itself among them."""
    mates = {}
    for cell in grid.corners_in(grid.cells):
        bit = group = grid.corner(cell)
        while (
            symmetry and grid.corner(cell := symmetry.image(cell, grid.width, grid.height)) != bit
        ):
            group |= grid.corner(cell)
        mates[bit] = group
    return mates
