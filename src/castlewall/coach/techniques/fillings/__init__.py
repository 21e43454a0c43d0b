"""Lists the few ways to fill one ray, or two that are close, and keeps what all of them share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from castlewall.coach.finding import Finding
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.fillings.strip import Strip, ways_to_fill
from castlewall.coach.techniques.fillings.ways import Ways
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first
from castlewall.logic.position import Facts, Ray
from castlewall.words import message

_MOST_OPEN = 12  # links, on all the rays together


def ray_sides(position: Position, deadline: Deadline) -> list[Finding]:
    return _by_fillings(position, RAY_SIDES, deadline.over([ray] for ray in _short(position)))


def side_by_side(position: Position, deadline: Deadline) -> list[Finding]:
    """Parallel rays one or two lines apart, or any two whose open cells touch."""
    grid, free = position.grid, position.undecided
    beside = {
        ray: grid.corners_of_cells(grid.cells_of_links(ray.links & free))
        for ray in _short(position)
    }
    near = {ray: grid.spread(corners) for ray, corners in beside.items()}
    pairs = (
        (a, b)
        for (a, ours), (b, theirs) in combinations(beside.items(), 2)
        if (ours & theirs or (near[a] & theirs and a.line[0] == b.line[0]))
        and a.line != b.line
        and ((a.links | b.links) & free).bit_count() <= _MOST_OPEN
    )
    return _by_fillings(position, SIDE_BY_SIDE, deadline.over(pairs))


def _short(position: Position) -> list[Ray]:
    free = position.undecided
    return [ray for ray in position.rays if 0 < (ray.links & free).bit_count() <= _MOST_OPEN]


def _by_fillings(
    position: Position, technique: Technique, choices: Iterable[Sequence[Ray]]
) -> list[Finding]:
    """The one with the fewest ways to look through."""
    free, found = position.undecided, []
    for rays in choices:
        strip = Strip.along(position, tuple((ray.links & free, position.need(ray)) for ray in rays))
        if (ways := ways_to_fill(strip)) is not None and any(shared := _shared(strip, ways)):
            counted = sum(ray.links for ray in rays) & ~free
            clues = tuple(ray.cell for ray in rays)
            finding = Finding(technique.id, *shared, counted, Ways(ways), rays=clues)
            found.append(((len(ways), strip.links.bit_count()), strip, finding))
    if not found:
        return []
    _, strip, best = min(found, key=lambda one: one[0])
    strip, ways = _bare(strip, (best.yes, best.no))
    premises = best.premises | strip.yes | strip.no
    rivals = tuple(finding for *_, finding in found)
    return [
        replace(best, premises=premises, evidence=Ways(ways), choices=len(found), rivals=rivals)
    ]


def _shared(strip: Strip, ways: Sequence[Facts]) -> Facts:
    """On the rays, or else on other links, or else on corners. With no way, it is a clash."""
    if not ways:
        return first(strip.links), first(strip.links)
    yes = no = strip.area & ~(strip.yes | strip.no | strip.grid.border)
    for way in ways:
        yes, no = yes & way[0], no & way[1]
    kinds: tuple[Places, ...] = strip.links, strip.grid.links, strip.area
    return next(((yes & kind, no & kind) for kind in kinds if (yes | no) & kind), (0, 0))


@lru_cache(maxsize=128)
def _bare(strip: Strip, shared: Facts) -> tuple[Strip, tuple[Facts, ...]]:
    """With as few marks as leave no other way. Links go first, as corners say more."""
    ways = ways_to_fill(strip)
    assert ways is not None
    for place in reversed(list(each(strip.yes | strip.no))):
        fewer = strip.knowing(~place)
        others = ways_to_fill(fewer, len(ways))
        if others is not None and not any(shared[0] & ~y or shared[1] & ~n for y, n in others):
            strip, ways = fewer, others
    return strip, ways


RAY_SIDES = Technique(
    id="ray-sides",
    find=ray_sides,
    tier=Tier.WHAT_IF,
    effort=4.4,
    reads_numbers=True,
    lists_cases=True,
    name=message("A ray with its sides"),
    idea=message("Known corners beside a ray tie its links, so few ways to fill it are left."),
    lesson=message(
        "Wall along a ray has the inside on one hand and the outside on the other. So where "
        "you know the corners beside a ray, one link can decide another. List the few ways that "
        "are left to lay the number, and draw what all of them share."
    ),
    drills=Drills(side=7, changes=100),
)
SIDE_BY_SIDE = Technique(
    id="side-by-side",
    find=side_by_side,
    tier=Tier.WHAT_IF,
    effort=4.8,
    reads_numbers=True,
    lists_cases=True,
    name=message("Arrows side by side"),
    idea=message("Rays that share corners are filled together: keep what all the ways share."),
    lesson=message(
        "Two rays that run close together, or meet, share corners. So a link of one can decide a "
        "link of the other: they go both or neither, or just one does. List the few ways that "
        "give both numbers, and draw what all of them share."
    ),
    drills=Drills(side=7, changes=100),
)
