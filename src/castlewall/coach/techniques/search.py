"""Where reasoning runs out, one link of the answer is taken on trust."""

from dataclasses import dataclass
from typing import Self

from castlewall.coach.finding import Evidence, Finding
from castlewall.coach.technique import Technique
from castlewall.coach.turning import Turning
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, settle
from castlewall.words import Message, message

_WALLS_COMPARED = 300


@dataclass(frozen=True, slots=True)
class Hurried(Evidence):
    """Time ran short. With more of it, the coach might have found a reason."""

    def turned(self, turning: Turning) -> Self:
        return self

    def words(self, position: Position, found: Finding) -> Message:
        return message("The coach ran out of time to look for a reason, and searched by computer.")


def search(position: Position, answer: Places, deadline: Deadline, hurried: bool) -> list[Finding]:
    """Of the walls of the only answer, the one from which the most follows."""
    walls = list(each(answer & position.grid.links & position.undecided))

    def left(wall: Places) -> int:
        deadline.check()
        return settle(position.supposing(wall, 0)).undecided.bit_count()

    wall = min(walls[:_WALLS_COMPARED], key=left)
    return [Finding(SEARCH.id, wall, 0, 0, Hurried() if hurried else None)]


SEARCH = Technique(
    id="search",
    tier=Tier.EXPERT,
    effort=12,
    reads_numbers=False,
    name=message("Search"),
    idea=message("Where reasoning runs out, a search by computer finds one link."),
)
