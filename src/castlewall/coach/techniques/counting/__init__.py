"""Counting along one line: the number of one arrow, or the difference of two."""

from functools import lru_cache
from itertools import combinations

from castlewall.coach.finding import Finding, simplest
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.counting.tally import Tally
from castlewall.deadline import Deadline
from castlewall.logic import Grid, Places, Position, Tier
from castlewall.logic.position import NO_CLUES, Ray
from castlewall.words import message


def one_arrow(position: Position, deadline: Deadline) -> list[Finding]:
    free = position.undecided
    rays = (ray for ray in position.rays if ray.links & free)
    found = [one for ray in deadline.over(rays) if (one := _count(position, ray))]
    return simplest(found, (RAY_MOST.id, RAY_LEAST.id))


def two_arrows(position: Position, deadline: Deadline) -> list[Finding]:
    free = position.undecided
    in_line = (pair for rays in position.open_rays_by_line() for pair in combinations(rays, 2))
    pairs = [(a, b) for a, b in in_line if a.links & b.links & free]
    return simplest([found for pair in deadline.over(pairs) if (found := _count(position, *pair))])


def _count(position: Position, *rays: Ray) -> Finding | None:
    area = _area(position.grid, rays)
    return _count_within(position.grid, rays, position.yes & area, position.no & area)


@lru_cache(maxsize=1024)
def _area(grid: Grid, rays: tuple[Ray, ...]) -> Places:
    """All that a count reads: the links along its line, and those that leave it sideways."""
    links = rays[0].links | rays[-1].links
    return links | grid.links_of_cells(grid.cells_of_links(links))


@lru_cache(maxsize=1024)  # most lines are as they were at the last step
def _count_within(grid: Grid, rays: tuple[Ray, ...], yes: Places, no: Places) -> Finding | None:
    position = Position(NO_CLUES, grid, [], yes, no)
    return _by_two(position, *rays) if rays[1:] else _by_one(position, *rays)


def _by_one(position: Position, ray: Ray) -> Finding | None:
    tally = Tally(position, ray.number, ray.links)
    if not (shares := list(tally.shares())):
        return None
    if shares[0].amounts:
        if tally.need == sum(max(stretch.holds) for stretch in tally.stretches):
            return tally.finding("ray-most", shares, ray)
        if tally.need == sum(min(stretch.holds) for stretch in tally.stretches):
            return tally.finding("ray-least", shares, ray)
    return tally.finding("ray-stretches", shares[:1], ray)


def _by_two(position: Position, a: Ray, b: Ray) -> Finding | None:
    """What both count cancels out, so the rest of one exceeds the rest of the other as they do."""
    if (a.number, a.links.bit_count()) < (b.number, b.links.bit_count()):
        a, b = b, a
    more = a.number - b.number
    tally = Tally(position, more, a.links & ~b.links, b.links & ~a.links)
    if not (shares := list(tally.shares())):
        return None
    return tally.finding("two-arrows", shares if shares[0].amounts else shares[:1], a, b)


TWO_ARROWS = Technique(
    id="two-arrows",
    find=two_arrows,
    tier=Tier.WHAT_IF,
    effort=2.5,
    reads_numbers=True,
    name=message("Two arrows on one line"),
    idea=message("Wall that both arrows count cancels out, so subtract."),
    lesson=message(
        "Two arrows on one line may count the same wall, and that cancels out. If they face each "
        "other, what lies behind the two clues differs just as their numbers do. If they point the "
        "same way, subtract: what is left lies between the clues."
    ),
    drills=Drills(side=7, changes=200),
)
RAY_MOST = Technique(
    id="ray-most",
    find=one_arrow,
    tier=Tier.WHAT_IF,
    effort=3.0,
    reads_numbers=True,
    name=message("The most that fits"),
    idea=message("A loose end cannot go both ways, so its ray has less room than it seems."),
    lesson=message(
        "A loose end on a ray takes just one more link, so it cannot use the places on both "
        "sides of it. The ray then holds less than it seems to. If its number needs all of that, "
        "fill the rest."
    ),
    drills=Drills(side=6),
)
RAY_LEAST = Technique(
    id="ray-least",
    find=one_arrow,
    tier=Tier.WHAT_IF,
    effort=3.2,
    reads_numbers=True,
    name=message("The least it must take"),
    idea=message("A loose end that must turn along a ray uses up a link."),
    lesson=message(
        "A loose end that can only turn along a ray will add a link to it, whichever way it "
        "goes. Count that one now. If it uses up the number, the rest of the ray is empty."
    ),
    drills=Drills(side=6, changes=200),
)
RAY_STRETCHES = Technique(
    id="ray-stretches",
    find=one_arrow,
    tier=Tier.WHAT_IF,
    effort=3.6,
    reads_numbers=True,
    name=message("What a stretch holds"),
    idea=message("Share the number out among the ray's open stretches."),
    lesson=message(
        "Clues and crosses cut a ray into stretches. Wall in a stretch must be able to turn off at "
        "both its ends, so only some ways of laying the number will fit. Draw what all of them "
        "share."
    ),
    drills=Drills(side=6),
)
