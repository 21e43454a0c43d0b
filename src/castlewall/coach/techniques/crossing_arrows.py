"""Where two rays cross, what one of them needs of the cell counts for the other."""

from collections.abc import Iterator
from itertools import permutations

from castlewall.coach import names
from castlewall.coach.deduction import Deduction, simplest
from castlewall.logic import Places, Position
from castlewall.logic.position import Ray
from castlewall.puzzle import place


def crossing_arrows(position: Position) -> list[Deduction]:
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
    return ray.number - (ray.links & position.yes).bit_count(), room - ray.number


def _at(position: Position, a: Ray, b: Ray, cell: int) -> Iterator[Deduction]:
    around, free = position.grid.links_of_cells(cell), position.undecided
    ours, theirs = around & a.links, around & b.links
    if ours & ~free or theirs & ~free:
        return
    (a_need, a_slack), (b_need, b_slack) = _leeway(position, a), _leeway(position, b)
    rest = b.links & free & ~theirs
    if a_slack == 1 and b_slack == 1:
        # Each ray has at least one of the cell's two links, so exactly one.
        both = rest | a.links & free & ~ours
        why = "can each leave only one link empty"
        then = "So the wall turns in that cell, which uses up both spare links"
        yield from _deduction(position, a, b, cell, both, 0, why, then)
    elif a_slack == 1 and a_need == 1 and b_need == 1:
        why = "each need one more link, which the first can only find there"
        then = "So the wall turns in that cell, and that gives the second its link too"
        yield from _deduction(position, a, b, cell, 0, rest, why, then)


def _deduction(
    position: Position, a: Ray, b: Ray, cell: int, yes: Places, no: Places, why: str, then: str
) -> Iterator[Deduction]:
    if yes or no:
        (where,) = position.grid.corners_in(cell)
        both = " and ".join(names.clue(position.puzzle, ray.cell) for ray in (a, b))
        outcome = names.outcome(position.grid, yes, no)
        text = f"The rays of {both} cross at {place(where)} and {why}. {then}: {outcome}."
        premises = (a.links | b.links) & ~position.undecided
        yield Deduction("crossing-arrows", yes, no, premises, text, (where,), (a.cell, b.cell))
