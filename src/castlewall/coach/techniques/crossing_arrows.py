"""Where two rays cross, what one of them needs of the cell counts for the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Self

from castlewall.coach.finding import Evidence, Finding, simplest
from castlewall.coach.labels import label
from castlewall.coach.steps import Figure
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names
from castlewall.deadline import Deadline
from castlewall.logic import Position, Tier
from castlewall.logic.position import Ray
from castlewall.puzzle import place
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class Turn(Evidence):
    """The wall turns in the cell where two rays cross."""

    spares_both: bool  # it uses up both rays' spare links, or else it fills both

    def turned(self, turning: Turning) -> Self:
        return self

    def words(self, position: Position, found: Finding) -> Message:
        values = names.arrows(position.puzzle, *found.rays) | {"cell": place(found.cells[0])}
        if self.spares_both:
            return message(
                "The rays of the {number} at {place} and the {other} at {other_place} cross at "
                "{cell} and can each leave only one link empty. Each needs wall in that cell, "
                "so the wall turns there, which uses up both spare links.",
                **values,
            )
        return message(
            "The rays of the {number} at {place} and the {other} at {other_place} cross at {cell} "
            "and each need one more link, which the first can only find there. The wall must "
            "turn in that cell, and that gives the second its link too.",
            **values,
        )

    def figure(self, position: Position, found: Finding) -> Figure:
        """Each ray gets one of its two links at the cell."""
        grid = position.grid
        around = grid.links_of_cells(grid.corner(found.cells[0]))
        pairs = (around & position.ray_of(clue).links for clue in found.rays)
        return Figure(labels=tuple(label(grid, pair, 1) for pair in pairs))


def crossing_arrows(position: Position, _: Deadline) -> list[Finding]:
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


CROSSING_ARROWS = Technique(
    id="crossing-arrows",
    find=crossing_arrows,
    tier=Tier.WHAT_IF,
    effort=4.0,
    reads_numbers=True,
    name=message("Crossing arrows"),
    idea=message("A turn where two rays cross gives each of them one link."),
    lesson=message(
        "Where two rays cross, the wall cannot run straight along both. If each ray can leave only "
        "one link empty, the wall must turn in that cell. That uses up both spare links, so the "
        "rest of both rays is wall."
    ),
    drills=Drills(side=6, changes=200),
)
