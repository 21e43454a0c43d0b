"""Where two rays cross, what one of them needs of the cell counts for the other."""

from collections.abc import Iterator
from itertools import permutations

from castlewall.coach.evidence import Turn
from castlewall.coach.finding import Finding, simplest
from castlewall.logic import Position
from castlewall.logic.position import Ray


def crossing_arrows(position: Position) -> list[Finding]:
    grid, free = position.grid, position.undecided
    rays = [ray for ray in position.rays if ray.links & free]
    # Only a ray that is one link from full, or from having no slack, can say anything.
    tight = [
        (ray, grid.cells_of_links(ray.links & free)) for ray in rays if 1 in _leeway(position, ray)
    ]
    return simplest(
        [
            found
            for (a, a_cells), (b, b_cells) in permutations(tight, 2)
            if a_cells & b_cells and bool(a.links >> grid.down) != bool(b.links >> grid.down)
            for found in _at(position, a, b, a_cells & b_cells)
        ]
    )


def _leeway(position: Position, ray: Ray) -> tuple[int, int]:
    """How many more links a ray needs, and how many it can still leave empty."""
    room = (ray.links & ~position.no).bit_count()
    return position.need(ray), room - ray.number


def _at(position: Position, a: Ray, b: Ray, cell: int) -> Iterator[Finding]:
    around, free = position.grid.links_of_cells(cell), position.undecided
    ours, theirs = around & a.links, around & b.links
    if ours & ~free or theirs & ~free:
        return
    (a_need, a_slack), (b_need, b_slack) = _leeway(position, a), _leeway(position, b)
    rest = b.links & free & ~theirs
    if a_slack == 1 and b_slack == 1:
        # Each ray has at least one of the cell's two links, so exactly one.
        yes, no = rest | a.links & free & ~ours, 0
    elif a_slack == 1 and a_need == 1 and b_need == 1:
        # The first has just one of them, so the wall turns, and the second gets the other.
        yes, no = 0, rest
    else:
        return
    if yes or no:
        premises, cells = (a.links | b.links) & ~free, tuple(position.grid.corners_in(cell))
        yield Finding(
            "crossing-arrows", yes, no, premises, Turn(bool(yes)), cells, (a.cell, b.cell)
        )
