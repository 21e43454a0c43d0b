"""Chooses which of the cells off the wall get a clue."""

from collections.abc import Mapping

from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft, beside
from castlewall.generator.loops import off_wall
from castlewall.generator.style import Style
from castlewall.logic import Grid, each

_CHOICES = 12  # cells that are compared each time that one must go


def sites(draft: Draft, mates: Mapping[int, int]) -> list[int]:
    """Each group of cells that could still get clues."""
    off = off_wall(draft.grid, draft.inside)
    groups = dict.fromkeys(mates[cell] for cell in each(off & ~draft.cells))
    return [group for group in groups if group & off == group]


def laid_out(draft: Draft, style: Style, mates: Mapping[int, int], dice: Dice) -> Draft:
    """Put a blank clue wherever one fits, and take away those that look worst."""
    groups = sites(draft, mates)
    full = draft.with_clues(sum(groups))
    while groups and full.cells.bit_count() > style.clues:
        few = [dice.pick(groups) for _ in range(_CHOICES)]
        worst = min(few, key=lambda group: beauty(full, group, style) + dice.roll())
        groups.remove(worst)
        full = full.without(worst & ~draft.cells)
    return full


def beauty(draft: Draft, group: int, style: Style) -> float:
    """How much better the board looks with clues on these cells than without, for each."""
    grid, others = draft.grid, draft.cells & ~group
    near = around(grid, group)
    white = group & draft.inside
    black = group ^ white
    opposites = around(grid, around(grid, white)) & others & ~draft.inside
    opposites |= around(grid, around(grid, black)) & others & draft.inside
    on_edge = group & ~(grid.inner & grid.inner >> grid.stride + 1)
    in_corner = sum(beside(grid, cell).bit_count() == 2 for cell in each(on_edge))
    crowded = (beside(grid, group) & (others | group)).bit_count()
    slanting = (near & others).bit_count() - crowded
    lonely = (near & ~around(grid, others)).bit_count()
    open_ground = (beside(grid, group) & ~draft.visited & ~draft.cells).bit_count()
    if style.even:
        points = on_edge.bit_count() - 0.7 * open_ground
        points += lonely + opposites.bit_count() + 3 * in_corner
    else:
        points = 0.2 * slanting + 0.2 * opposites.bit_count() + 0.7 * in_corner
        points -= on_edge.bit_count()
    return (points - style.spacing * crowded) / group.bit_count()


def around(grid: Grid, cells: int) -> int:
    """These cells and their eight neighbours."""
    cells |= cells << 1 | cells >> 1
    return (cells | cells << grid.stride | cells >> grid.stride) & grid.cells
