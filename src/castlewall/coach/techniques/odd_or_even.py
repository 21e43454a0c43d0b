"""Odd or even across several arrows, on lines that may bend.

The open links of a ray have the parity of what it needs, and a link is the sum of its two corners.
So each ray is an equation in the sides of corners, and a few added together may leave one link.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from castlewall.coach.finding import Finding, facts, simplest
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.crossings import CountedLines, families, shortest_way
from castlewall.deadline import Deadline
from castlewall.logic import Grid, Places, Position, Tier, each, first
from castlewall.logic.position import Ray
from castlewall.words import message

_MOST_ARROWS = 4


def odd_or_even(position: Position, deadline: Deadline) -> list[Finding]:
    rays = [ray for ray in position.rays if ray.links & position.undecided]
    found: list[Finding] = []
    for chosen, link in deadline.over(_sums(position, rays)):
        if chosen.bit_count() <= _MOST_ARROWS:
            found += _by_sum(position, [rays[one.bit_length() - 1] for one in each(chosen)], link)
    return simplest(found)


def _sums(position: Position, rays: list[Ray]) -> Iterator[tuple[int, Places]]:
    """Sets of rays, a bit for each, that leave just one link undecided, or else none."""
    grid, free = position.grid, position.undecided
    tied = list(families(position, position.yes | position.no))
    in_families = sum(tied)

    def unknowns(corners: Places) -> Places:
        """The first corner of a family stands for all of it."""
        corners &= free
        if corners & in_families:
            odd = (first(one) for one in tied if (one & corners).bit_count() % 2)
            corners = corners & ~in_families | sum(odd)
        return corners

    rows: dict[Places, tuple[Places, int]] = {}  # by an unknown that no other row has
    for number, ray in enumerate(rays):
        row, chosen = unknowns(_odd_corners(grid, ray.links & free)), 1 << number
        for lead, (other, its) in rows.items():
            if row & lead:
                row, chosen = row ^ other, chosen ^ its
        if not row:
            yield chosen, 0
            continue
        lead = first(row)
        rows = {at: (r ^ row, c ^ chosen) if r & lead else (r, c) for at, (r, c) in rows.items()}
        rows[lead] = row, chosen
    leads = sum(rows)
    near = leads | sum(one for one in tied if one & leads)
    for link in each(grid.links_of_corners(near) & free):
        row, chosen = unknowns(grid.corners_of_links(link)), 0
        for lead in each(row & leads):
            row, chosen = row ^ rows[lead][0], chosen ^ rows[lead][1]
        if chosen and not row:
            yield chosen, link


def _odd_corners(grid: Grid, links: Places) -> Places:
    """Where lines that pass over these links come to an end."""
    across, down = links >> grid.across & grid.corners, links >> grid.down
    return (across ^ across << grid.stride ^ down ^ down << 1) & grid.corners


def _by_sum(position: Position, rays: list[Ray], link: Places) -> Iterator[Finding]:
    grid, free = position.grid, position.undecided
    counted = reduce(or_, (ray.links for ray in rays))
    # Links that count twice, or not at all, would be sound too, but could not be drawn.
    if link & counted or sum(ray.links & free for ray in rays) != counted & free:
        return
    crossed = counted & free | link
    while loose := _odd_corners(grid, crossed) & free:
        crossed ^= shortest_way(position, first(loose), loose ^ first(loose))
    ends = _odd_corners(grid, crossed)
    inside, drawn = (ends & position.yes).bit_count(), (crossed & position.yes).bit_count()
    due = sum(map(position.need, rays))
    one_short = (inside + drawn + due) % 2 == 1
    if link or one_short:
        conclusion = facts(link, one_short) if link else (first(counted & free),) * 2
        yield Finding(
            ODD_OR_EVEN.id,
            *conclusion,
            (ends | crossed | counted) & ~free,
            CountedLines(crossed, ends, inside, drawn, due),
            rays=tuple(ray.cell for ray in rays),
            region=grid.corners_of_links(crossed),
        )


ODD_OR_EVEN = Technique(
    id="odd-or-even",
    find=odd_or_even,
    tier=Tier.WHAT_IF,
    effort=4.5,
    reads_numbers=True,
    name=message("Odd or even across arrows"),
    idea=message("If arrows count all but one link of a line, their sum decides that link."),
    lesson=message(
        "A line from corner to corner may bend, and the wall still crosses it an even number of "
        "times between corners of one side. Lead it over the open links of a few rays. You do not "
        "know where their wall lies, but you know how much there is. Add that up: the one link "
        "left sets the total right."
    ),
    drills=Drills(side=7, changes=200),
)
