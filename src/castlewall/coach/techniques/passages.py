"""The inside is one piece and so is the outside, so each needs a way through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding, facts, simplest
from castlewall.coach.labels import compared, label
from castlewall.coach.steps import Figure
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.crossings import families
from castlewall.coach.techniques.plain import from_reason
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first, reach
from castlewall.logic.reach import SideGraph, bottlenecks
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class Passage(Evidence):
    """A part of one side, the finding's region, has no way to the rest but through `doors`."""

    inside: bool
    doors: Places

    def turned(self, turning: Turning) -> Self:
        return replace(self, doors=turning.places(self.doors))

    def words(self, position: Position, found: Finding) -> Message:
        if self.inside:
            return message(
                "The shaded part of the inside can reach the rest of the inside only through one "
                "of the {corners} marked corners. No wall can come between those.",
                corners=self.doors.bit_count(),
            )
        return message(
            "The shaded part of the outside can reach the edge of the board only through one of "
            "the {corners} marked corners. No wall can come between those.",
            corners=self.doors.bit_count(),
        )


@dataclass(frozen=True, slots=True)
class Gate(Passage):
    """Its doors are links of the finding's ray, which can leave one of them empty."""

    def words(self, position: Position, found: Finding) -> Message:
        arrow = names.arrow(position.puzzle, found.rays[0])
        if self.inside:
            return message(
                "The {number} at {place} can leave only one more link of its ray empty, and the "
                "shaded part of the inside needs that opening to reach the rest of the inside.",
                **arrow,
            )
        return message(
            "The {number} at {place} can leave only one more link of its ray empty, and the shaded "
            "part of the outside needs that opening to reach the edge of the board.",
            **arrow,
        )

    def figure(self, position: Position, found: Finding) -> Figure:
        """The links among which the one opening has to be."""
        doors = self.doors
        shares = [doors.bit_count() - 1, found.yes.bit_count()]
        return Figure(
            labels=(label(position.grid, doors, f"≤{shares[0]}"),),
            sum=compared(shares, position.need(position.ray_of(found.rays[0]))),
        )


def bottleneck(position: Position, _: Deadline) -> list[Finding]:
    """Every corner on the only way to one part of a side."""
    ways: dict[tuple[bool, Places], Places] = {}
    for inside in (True, False):
        for corner, lost in bottlenecks(position, inside, position.grid.corners):
            ways[inside, lost] = ways.get((inside, lost), 0) | corner
    steps = [
        [
            from_reason(one, inside, reach.BOTTLENECK.why(position, one, inside))
            for one in each(corners)
        ]
        for (inside, _), corners in ways.items()
    ]
    best = min(steps, key=lambda step: step[0].premises.bit_count(), default=[])
    return [replace(finding, choices=len(steps)) for finding in best]


def wide_bottleneck(position: Position, deadline: Deadline) -> list[Finding]:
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


def gate(position: Position, deadline: Deadline) -> list[Finding]:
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
                    way = Gate(inside, doors)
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


BOTTLENECK = Technique(
    id="bottleneck",
    find=bottleneck,
    tier=Tier.BOTTLENECK,
    effort=2.3,
    reads_numbers=False,
    reasons=("inside-bottleneck", "outside-bottleneck"),
    name=message("Bottleneck"),
    idea=message("If the inside or the outside has only one way through, that way stays open."),
    lesson=message(
        "Every patch of inside must join the rest, and every patch of outside must reach the edge. "
        "If the shaded patch can do that through only one corner, that corner is on its side."
    ),
    drills=Drills(side=8),
)
WIDE_BOTTLENECK = Technique(
    id="wide-bottleneck",
    find=wide_bottleneck,
    tier=Tier.WHAT_IF,
    effort=4.0,
    reads_numbers=False,
    name=message("Wide bottleneck"),
    idea=message("Corners that no wall can separate make one bottleneck."),
    lesson=message(
        "Corners with no wall possible between them are all on one side, so treat them as one. If "
        "a patch can get out only through such a group, the whole group is on its side."
    ),
    drills=Drills(side=7, changes=200),
)
GATE = Technique(
    id="gate",
    find=gate,
    tier=Tier.WHAT_IF,
    effort=4.2,
    reads_numbers=True,
    name=message("The only gate"),
    idea=message("A ray's one empty link lies where the inside or the outside must get through."),
    lesson=message(
        "A ray that is nearly all wall is a fence. If the inside or the outside has to get through "
        "it, the ray’s one empty link is the gate, and must be there. The rest of the ray is wall."
    ),
    drills=Drills(side=7, changes=200),
)
