"""Deduction with reasons: what follows from the clues, and why."""

from castlewall.logic.direct import opening, settle
from castlewall.logic.grid import Grid, Places, each, first, grid_of
from castlewall.logic.ladder import Climb, Grade, Tier, canonical_orientation, grade
from castlewall.logic.position import Position

__all__ = [
    "Climb",
    "Grade",
    "Grid",
    "Places",
    "Position",
    "Tier",
    "canonical_orientation",
    "each",
    "first",
    "grade",
    "grid_of",
    "opening",
    "settle",
]
