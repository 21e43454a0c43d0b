"""The proportions that one board aims for. They vary as those of published puzzles do.

Published puzzles come in two manners. Most spread clues evenly along a wall that winds through
nearly every free cell. Symmetric ones have fewer clues, longer stretches and more open ground.
"""

from dataclasses import dataclass, replace
from math import isqrt

from castlewall.generator.dice import Dice
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.logic import Grid

_SYMMETRIC = 0.3  # of the tries


@dataclass(frozen=True, slots=True)
class Shape:
    """What a loop should come close to, in cells."""

    enclosed: int
    left_on_edge: int
    left_within: int  # outside the wall, but not on the board's edge
    turns: int
    steps: int  # stretches of one link
    hairpins: int
    pairs: int  # of cells off the wall that lie side by side
    symmetry: Symmetry | None = None  # of the cells off the wall
    hemmed_in: int | None = None  # corners with wall in all four cells, if that matters


@dataclass(frozen=True, slots=True)
class Style:
    shape: Shape
    clues: int  # to start with: more come where deduction needs them
    numbered: float  # the share of clues that have a number, needed or not
    even: bool  # whether clues are spread evenly, or may form a pattern
    spacing: float  # how much clues side by side are shunned
    zeros: float  # how readily an arrow is aimed along no wall
    ones: float  # how much a 1 is liked over other numbers


def draw_style(
    grid: Grid, symmetry: Symmetry | None, theme: Theme | None, dice: Dice, crowding: float = 1
) -> Style:
    area, even = grid.width * grid.height, symmetry is None
    # Larger published boards have more open ground and more blank clues. None is under 8×8, and
    # such a board needs its open ground to be hard at all.
    large = min(3, isqrt(area) - 11) if area >= 64 else 0
    on_edge = 2 * (grid.width + grid.height) - 4

    def cells(among: float, mean: float, spread: float) -> int:
        return max(0, int(among * dice.about(mean, spread) + dice.between(-0.25, 1.25)))

    if even:
        edge = cells(on_edge, 0.335 + 0.018 * large, 0.05)
        within = cells(area - on_edge, 0.305 + 0.012 * large, 0.035)
        enclosed = cells(edge + within, 0.46, 0.04)
    else:
        edge, within = cells(on_edge, 0.38, 0.14), cells(area - on_edge, 0.38, 0.06)
        enclosed = cells(edge + within, 0.3, 0.15)
    enclosed = min(enclosed, within, area * min(grid.width, grid.height) // 45)
    off = edge + within
    turns = cells(area - off, 0.64 if even else 0.58, 0.035)
    shape = Shape(
        enclosed,
        edge,
        within - enclosed,
        turns,
        steps=round(turns * (turns / (area - off) + dice.about(0.02 if even else -0.02, 0.03))),
        hairpins=cells(area - off, 0.10, 0.025),
        pairs=cells(off, 0.47 + 0.03 * large, 0.14) if even else cells(off, 0.85, 0.2),
        symmetry=symmetry,
    )
    if theme == Theme.NO_NUMBERS:  # only a number can tell how far a hairpin reaches
        shape = replace(shape, hairpins=0, hemmed_in=int(area / 12 * dice.roll() * dice.roll()))
    clues = cells(area * crowding, 0.215, 0.012) if even else cells(area * crowding, 0.115, 0.03)
    numbered = dice.about(0.85 - 0.03 * large, 0.08) if even else dice.about(0.8, 0.25)
    if theme == Theme.ALL_NUMBERED:
        numbered = 1
    if even:
        spacing, zeros, ones = dice.between(2, 5), dice.between(0.9, 1.7), dice.between(1.1, 1.5)
    else:
        spacing, zeros, ones = dice.between(-0.5, 2), dice.between(0, 0.1), dice.between(1, 20)
    return Style(shape, clues, numbered, even, spacing, zeros, ones)


def without_spare_cells(style: Style, area: int) -> Style:
    """A longer wall, and a clue on every cell that it misses: then the numbers can add up."""
    shape = style.shape
    shape = replace(
        shape,
        enclosed=shape.enclosed // 2,
        left_on_edge=shape.left_on_edge * 3 // 4,
        left_within=shape.left_within // 2,
        pairs=shape.pairs // 2,
    )
    return replace(style, shape=shape, clues=area, numbered=1)


def draw_symmetry(grid: Grid, theme: Theme | None, dice: Dice) -> Symmetry | None:
    """For a board that was not asked to have one. Small boards have too few such layouts."""
    if (
        min(grid.width, grid.height) < 7
        or theme in (Theme.NO_NUMBERS, Theme.ONE_NUMBER)
        or dice.roll() > _SYMMETRIC
    ):
        return None
    quarter = Symmetry.QUARTER if grid.width == grid.height else Symmetry.HALF
    return dice.pick([Symmetry.HALF] * 6 + [Symmetry.MIRROR, quarter])
