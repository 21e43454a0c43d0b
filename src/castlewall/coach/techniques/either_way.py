"""Wall whose sides are not yet known has the inside on one hand or on the other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding, facts, simplest
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.crossings import families
from castlewall.coach.techniques.splits import Split, splits
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names, what_ifs
from castlewall.coach.wording.names import sentences
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, first
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class WrongWay(Evidence):
    """With the finding's corner on the other side, these would be inside and outside."""

    inside: Places
    outside: Places
    split: Split

    def turned(self, turning: Turning) -> Self:
        places = turning.places
        return replace(self, inside=places(self.inside), outside=places(self.outside))

    def words(self, position: Position, found: Finding) -> Message:
        corner = names.spot(position.grid, found.places)
        if found.no:
            tried = message(
                "If {corner} were inside, known links would settle the corners tied to it.",
                corner=corner,
            )
        else:
            tried = message(
                "If {corner} were outside, known links would settle the corners tied to it.",
                corner=corner,
            )
        return sentences(tried, self.split.words)

    def figure(self, position: Position, found: Finding) -> Figure:
        supposed = marks_of(position.grid, self.inside, self.outside)
        page = Page(str(self.words(position, found)), supposed)
        return Figure(pages=(page,), ending=str(what_ifs.CANNOT_BE))


def either_way(position: Position, deadline: Deadline) -> list[Finding]:
    tied = deadline.over(families(position, position.yes | position.no))
    return simplest([found for family in tied for found in _both_ways(position, first(family))])


def _both_ways(position: Position, corner: Places) -> Iterator[Finding]:
    for inside in (True, False):
        for split, part, premises, sides in splits(position, facts(corner, inside)):
            evidence = WrongWay(*sides, split)
            yield Finding(
                EITHER_WAY.id, *facts(corner, not inside), premises, evidence, region=part
            )


EITHER_WAY = Technique(
    id="either-way",
    find=either_way,
    tier=Tier.WHAT_IF,
    effort=4.2,
    reads_numbers=False,
    lists_cases=True,
    name=message("Which side is which"),
    idea=message("Corners that known links tie together can lie only two ways round: try both."),
    lesson=message(
        "Known links tie corners together: wall changes the side, and an empty link keeps it. So "
        "such a group can lie only two ways round. If one way would cut off some of the inside or "
        "the outside, or keep one of them from a piece of wall, the other way is right."
    ),
    drills=Drills(side=7, changes=200),
)
