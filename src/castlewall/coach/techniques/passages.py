"""The inside is one piece and so is the outside, so each needs a way through."""

from collections.abc import Iterator
from dataclasses import replace

from castlewall.coach.evidence import Passage
from castlewall.coach.finding import Finding, facts, simplest
from castlewall.coach.techniques.crossings import families
from castlewall.coach.techniques.plain import from_reason
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Places, Position, each, first
from castlewall.logic.reach import BOTTLENECK, SideGraph, bottlenecks


def bottleneck(position: Position) -> list[Finding]:
    """Every corner on the only way to one part of a side."""
    ways: dict[tuple[bool, Places], Places] = {}
    for inside in (True, False):
        for corner, lost in bottlenecks(position, inside, position.grid.corners):
            ways[inside, lost] = ways.get((inside, lost), 0) | corner
    steps = [
        [from_reason(one, inside, BOTTLENECK.why(position, one, inside)) for one in each(corners)]
        for (inside, _), corners in ways.items()
    ]
    best = min(steps, key=lambda step: step[0].premises.bit_count(), default=[])
    return [replace(finding, choices=len(steps)) for finding in best]


def wide_bottleneck(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    """Corners with no wall between them are on one side, so they count as one bottleneck."""
    grid, found = position.grid, []
    for family in deadline.over(families(position, position.no)):
        ties = grid.links_of_corners(family) & position.no
        for inside in (True, False):
            graph = SideGraph(position, inside, family)
            for part, anchors in parts(graph):
                way = Passage(inside, family)
                premises = graph.rim(part) & ~family | anchors | ties
                conclusion = facts(family, inside)
                found.append(Finding("wide-bottleneck", *conclusion, premises, way, region=part))
    return simplest(found)


def gate(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    """A ray that can spare one link must leave it where a side has to pass."""
    grid, found = position.grid, []
    for links, number, cell in deadline.over(position.rays):
        free = links & position.undecided
        if not free or (links & ~position.no).bit_count() != number + 1:
            continue
        walled = position.supposing(free, 0)
        for inside in (True, False):
            graph = SideGraph(walled, inside)
            for part, anchors in parts(graph):
                rim = graph.rim(part)
                if (doors := rim & free) and doors != free:
                    way = Passage(inside, doors)
                    premises = rim & ~free | anchors | links & position.no & grid.links
                    found.append(Finding("gate", free ^ doors, 0, premises, way, (), (cell,), part))
    return simplest(found)


def parts(graph: SideGraph) -> Iterator[tuple[Places, Places]]:
    """If a side is split, each part but the border's, with a known corner in it and one not."""
    unseen = graph.held
    while unseen:
        part = graph.reach(graph.home if unseen & graph.home else first(unseen))
        unseen &= ~part
        if (rest := graph.held & ~part) and not part & graph.position.grid.border:
            yield part, first(graph.held & part) | first(rest)
