"""A ray's wall has the inside on one hand and the outside on the other, and both stay whole."""

from collections.abc import Iterator

from castlewall.coach.evidence import Pocket, Split
from castlewall.coach.finding import Finding, facts, simplest
from castlewall.coach.techniques.passages import parts
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Places, Position, each, first
from castlewall.logic.nearby import SIDES_FROM_LINKS
from castlewall.logic.position import Ray
from castlewall.logic.proof import proof
from castlewall.logic.reach import SideGraph

_FEW_PLACES = 6  # on a ray, that a person would look at one by one


def ray_bottleneck(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    """A side must get into a pocket for a ray to have its number, and has one way in."""
    grid = position.grid
    found: list[Finding] = []
    rays = [ray for ray in position.rays if ray.links & position.undecided]
    for inside in (True, False) if rays else ():
        graph = SideGraph(position, inside)
        for door in deadline.over(each(graph.narrows() if graph.held else 0)):
            shut = SideGraph(position, inside, door)
            pocket = shut.cut_off_by(door)
            if pocket and not pocket & graph.held:
                near = grid.links_of_corners(pocket | door)
                for ray in rays:
                    if ray.links & near:
                        found += _without(position, shut, inside, door, pocket, ray)
    return simplest(found)


def _without(
    position: Position, shut: SideGraph, inside: bool, door: Places, pocket: Places, ray: Ray
) -> Iterator[Finding]:
    """If the pocket and its door were on the other side, would the ray still come right?"""
    grid, lost = position.grid, pocket | door
    ours, theirs = shut.held, grid.corners & ~shut.room | lost
    links = ray.links & position.undecided & grid.links_of_corners(lost)
    walls = links & grid.links_of_corners(ours)
    gaps = links & ~grid.wall_round(theirs)
    if (ray.links & ~position.no & ~gaps).bit_count() < ray.number:
        evidence, counted = Pocket(inside, gaps, True), ray.links & position.no
    elif (ray.links & position.yes | walls).bit_count() > ray.number:
        evidence, counted = Pocket(inside, walls, False), ray.links & position.yes
    else:
        return
    beside = grid.corners_of_links(evidence.links) & ~lost
    premises = shut.rim(pocket) & ~door | first(shut.home) | beside | counted & grid.links
    yield Finding(
        "ray-bottleneck", *facts(door, inside), premises, evidence, (), (ray.cell,), pocket
    )


def ray_split(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    """A ray's last link, or its last gap, cannot go where the finished ray would split a side."""
    found: list[Finding] = []
    for ray in position.rays:
        free = ray.links & position.undecided
        need = position.need(ray)
        if free.bit_count() <= _FEW_PLACES and need in (1, free.bit_count() - 1):
            for link in deadline.over(each(free)):
                found += _laid(position, ray, link, need == 1)
    return simplest(found)


def _laid(position: Position, ray: Ray, link: Places, wall: bool) -> Iterator[Finding]:
    rest = ray.links & position.undecided ^ link
    walls, gaps = (link, rest) if wall else (rest, link)
    laid = position.supposing(walls, gaps)
    laid.trail = []
    while not laid.clash and laid.apply(SIDES_FROM_LINKS):
        pass
    for inside in () if laid.clash else (True, False):
        graph = SideGraph(laid, inside)
        for part, anchors in parts(graph):
            premises = graph.rim(part) | anchors
            for inference in proof(laid.trail, (premises & laid.yes, premises & laid.no)):
                premises |= inference.reason.premises
            premises |= ray.links & position.grid.links & (position.yes if wall else position.no)
            premises &= ~position.undecided
            evidence = Split(inside, walls, gaps)
            yield Finding(
                "ray-split", *facts(link, not wall), premises, evidence, (), (ray.cell,), part
            )
