"""The two ends of a strand may not meet while there is other wall."""

from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names
from castlewall.coach.wording.names import sentences
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first
from castlewall.logic.reach import flood
from castlewall.puzzle import place
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class Strand(Evidence):
    """A piece of wall whose ends may not meet."""

    links: Places
    by_corridor: bool  # they would meet over more than one link

    def turned(self, turning: Turning) -> Self:
        return replace(self, links=turning.places(self.links))

    def words(self, position: Position, found: Finding) -> Message:
        one, other = map(place, found.cells)
        left_out = names.spot(position.grid, found.premises & position.yes & ~self.links)
        return sentences(
            message(
                "The loose ends at {one} and {other} belong to one piece of wall.",
                one=one,
                other=other,
            ),
            message(
                "Joining them this way would close the loop too early and leave out other wall, "
                "such as {link}.",
                link=left_out,
            )
            if self.by_corridor
            else message(
                "Joining them would close the loop too early and leave out other wall, such as "
                "{link}.",
                link=left_out,
            ),
        )


def early_loop(position: Position, _: Deadline) -> list[Finding]:
    """
    .---.   .        .---.   .
    |   |   |   ->   |   |   |
    .   .   .        . x .   .
    """
    grid = position.grid
    walls, ends = position.yes & grid.links, loose_ends(position)
    ways = _between(position, ends)
    for end in each(ends & grid.cells_of_links(ways)):
        for link in each(grid.links_of_cells(end) & ways):
            way, sides, far = _corridor(position, end, link, ends)
            if far <= end:
                continue
            strand = _strand(position, end)
            if grid.cells_of_links(strand) & far and strand != walls:
                cells = tuple(grid.corners_in(end | far))
                evidence = Strand(strand, bool(sides))
                premises = strand | sides | first(walls ^ strand)
                return [Finding("early-loop", 0, way, premises, evidence, cells)]
    return []


def loose_ends(position: Position) -> int:
    """The cells with one link of wall. None has three, so an odd number means one."""
    grid = position.grid
    across, down = position.yes >> grid.across & grid.corners, position.yes >> grid.down
    return (across ^ across >> 1 ^ down ^ down >> grid.stride) & grid.cells


def _between(position: Position, ends: int) -> Places:
    """The open links that lead from one loose end to another, with no choice on the way."""
    grid, free = position.grid, position.undecided
    left, up = free >> grid.across & grid.corners, free >> grid.down
    right, down = left >> 1, up >> grid.stride
    no_choice = ~(left & right & (up | down) | up & down & (left | right))
    while True:
        right, down = left >> 1, up >> grid.stride
        cells = ends | no_choice & (left & right | up & down | (left | right) & (up | down))
        kept = left & cells & cells << 1, up & cells & cells << grid.stride
        if kept == (left, up):
            return grid.join(left, up)
        left, up = kept


def _corridor(position: Position, cell: int, link: Places, ends: int) -> tuple[Places, Places, int]:
    """The links up to the next choice or loose end, the gaps that hem them in, and that cell."""
    grid = position.grid
    way, sides = link, 0
    while True:
        cell ^= grid.cells_of_links(link)
        around = grid.links_of_cells(cell)
        link = around & position.undecided & ~way
        if cell & ends or link.bit_count() != 1:
            return way, sides, cell
        way |= link
        sides |= around & position.no


def _strand(position: Position, cell: int) -> Places:
    grid, yes = position.grid, position.yes
    east, south = (yes >> grid.across & grid.corners) >> 1, yes >> grid.down + grid.stride
    return grid.links_of_cells(flood(cell, east, south, grid.stride)) & yes


EARLY_LOOP = Technique(
    id="early-loop",
    find=early_loop,
    tier=Tier.BOTTLENECK,
    effort=1.8,
    reads_numbers=False,
    name=message("Closing too early"),
    idea=message("A piece of wall keeps its ends apart while there is other wall."),
    lesson=message(
        "Follow a piece of wall to both its ends. If joining them would close a loop and leave "
        "other wall out, that link stays empty, and the ends must go elsewhere."
    ),
    drills=Drills(side=6),
)
