"""The few ways in which a stretch can hold its wall, for a reader to see that they agree."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from castlewall.coach.finding import Finding
from castlewall.coach.techniques.stretches import joints
from castlewall.logic import Places, Position, each
from castlewall.logic.position import Facts

if TYPE_CHECKING:
    from castlewall.coach.techniques.counting.count import Case

_MOST_WAYS = 6
_LONGEST_STRETCH = 12


def ways_to_lay(position: Position, found: Finding, case: Case) -> list[Facts]:
    """None where there are too many, or where the count alone shows the conclusion."""
    grid, size = position.grid, case.links.bit_count()
    about = grid.links_of_cells(joints(grid, case.links)) | case.links
    on_the_ray = not found.places & ~case.links
    plain = on_the_ray and (
        found.kind in ("ray-most", "ray-least") or case.takes in ((0,), (size,))
    )
    if plain or found.places & ~about or size > _LONGEST_STRETCH:
        return []
    ways = [
        way
        for amount in case.takes
        for walls in combinations(each(case.links), amount)
        for way in _with_sides(position, found, case.links, sum(walls))
    ]
    return ways if len(ways) <= _MOST_WAYS else []


def _with_sides(position: Position, found: Finding, run: Places, walls: Places) -> Iterator[Facts]:
    """This wall and the turns that it forces, unless it breaks a cell."""
    grid, yes, no = position.grid, walls, run ^ walls
    for cell in each(joints(grid, run)):
        around = grid.links_of_cells(cell)
        has = (around & (walls | found.premises & position.yes)).bit_count()
        free = around & ~run & ~found.premises
        if has > 2 or (has == 1 and not free):
            return
        if has == 1 and free.bit_count() == 1:
            yes |= free & grid.links
        elif has != 1:
            no |= free & found.no
    yield yes & position.undecided, no & found.no
