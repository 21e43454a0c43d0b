"""A ray's wall has the inside on one hand and the outside on the other, and both stay whole."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding, facts, simplest
from castlewall.coach.labels import compared, label
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.splits import Split, splits
from castlewall.coach.techniques.stretches import stretches
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names, what_ifs
from castlewall.coach.wording.direct import needs
from castlewall.coach.wording.names import sentences
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first
from castlewall.logic.position import Ray
from castlewall.logic.reach import SideGraph
from castlewall.words import Message, message

_FEW_PLACES = 6  # on a ray, that a person would look at one by one


@dataclass(frozen=True, slots=True)
class Pocket(Evidence):
    """If one side missed the finding's corner, it would miss the region, and a ray would fail."""

    inside: bool
    links: Places  # those of the ray that this would settle
    too_little: bool  # they would be empty and leave too little room, or else be too much wall

    def turned(self, turning: Turning) -> Self:
        return replace(self, links=turning.places(self.links))

    def words(self, position: Position, found: Finding) -> Message:
        arrow, door = (
            names.arrow(position.puzzle, found.rays[0]),
            names.spot(position.grid, found.places),
        )
        if self.inside:
            way_in = message(
                "The inside can reach the shaded corners only through {corner}. If that were "
                "outside, they would be too.",
                corner=door,
            )
        else:
            way_in = message(
                "The outside can reach the shaded corners only through {corner}. If that were "
                "inside, they would be too.",
                corner=door,
            )
        if self.too_little:
            fails = message(
                "No wall could run between them, and the {number} at {place} would have too little "
                "room.",
                **arrow,
            )
        else:
            fails = message(
                "Wall would have to run beside them, and the {number} at {place} would get too "
                "much.",
                **arrow,
            )
        return sentences(way_in, fails)

    def figure(self, position: Position, found: Finding) -> Figure:
        grid, ray = position.grid, position.ray_of(found.rays[0])
        sides = facts(found.places, not self.inside)
        links = facts(self.links, not self.too_little)
        if self.too_little:
            runs = [one.links for one in stretches(position.supposing(*links), ray.links)]
        else:
            runs = [self.links]
        page = Page(
            str(self.words(position, found)),
            marks_of(grid, sides[0] | links[0], sides[1] | links[1]),
            tuple(label(grid, run, run.bit_count()) for run in runs),
            compared([run.bit_count() for run in runs], position.need(ray)),
        )
        return Figure(pages=(page,), ending=str(what_ifs.CANNOT_BE))


@dataclass(frozen=True, slots=True)
class LastPlace(Evidence):
    """Finishing a ray with these walls and gaps would cut the finding's region off a side."""

    walls: Places
    gaps: Places
    split: Split

    def turned(self, turning: Turning) -> Self:
        return replace(self, walls=turning.places(self.walls), gaps=turning.places(self.gaps))

    def words(self, position: Position, found: Finding) -> Message:
        link = names.spot(position.grid, found.places)
        return sentences(
            needs(position, found.rays[0]),
            message("If {link} were wall, the rest of the ray would be empty.", link=link)
            if found.no
            else message("If {link} were empty, the rest of the ray would be wall.", link=link),
            self.split.words,
        )

    def figure(self, position: Position, found: Finding) -> Figure:
        grid, text = position.grid, self.words(position, found)
        page = Page(str(text), marks_of(grid, self.walls, self.gaps))
        return Figure(pages=(page,), ending=str(what_ifs.CANNOT_BE))


def ray_bottleneck(position: Position, deadline: Deadline) -> list[Finding]:
    """A side must get into a pocket for a ray to have its number, and has one way in."""
    grid = position.grid
    found: list[Finding] = []
    free = position.undecided
    rays = [ray for ray in position.rays if ray.links & free]
    for inside in (True, False) if rays else ():
        graph = SideGraph(position, inside)
        for door in deadline.over(each(graph.doors() if graph.held else 0)):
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


def ray_split(position: Position, deadline: Deadline) -> list[Finding]:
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
    counted = ray.links & position.grid.links & (position.yes if wall else position.no)
    for split, part, premises, _ in splits(position, (walls, gaps)):
        evidence, conclusion = LastPlace(walls, gaps, split), facts(link, not wall)
        yield Finding("ray-split", *conclusion, premises | counted, evidence, (), (ray.cell,), part)


RAY_BOTTLENECK = Technique(
    id="ray-bottleneck",
    find=ray_bottleneck,
    tier=Tier.WHAT_IF,
    effort=4.6,
    reads_numbers=True,
    name=message("The way to a ray"),
    idea=message(
        "If a ray needs the inside or the outside next to it, the only way there stays open."
    ),
    lesson=message(
        "Wall always has the inside on one hand and the outside on the other. If a ray can get "
        "its number only when one side reaches the shaded pocket, and the pocket has one way in, "
        "that corner is on that side."
    ),
    drills=Drills(side=6),
)
RAY_SPLIT = Technique(
    id="ray-split",
    find=ray_split,
    tier=Tier.WHAT_IF,
    effort=4.8,
    reads_numbers=True,
    name=message("The last place on a ray"),
    idea=message("A ray cannot be finished in a way that cuts a side in two."),
    lesson=message(
        "When a ray has one link left to draw, or to leave empty, each place for it settles the "
        "whole ray. Try them. A place that would cut the inside in two, or seal off some of the "
        "outside, is ruled out."
    ),
    drills=Drills(side=6),
)
