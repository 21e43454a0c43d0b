"""All that is known of one technique. Each record stands beside its finder, in `techniques/`."""

from collections.abc import Callable
from dataclasses import dataclass

from castlewall.coach.finding import Finding
from castlewall.deadline import Deadline
from castlewall.logic import Position, Tier
from castlewall.words import Message


@dataclass(frozen=True, slots=True)
class Drills:
    """How a board that needs a technique is come by."""

    side: int = 6  # of the boards on which it comes soonest
    changes: int = 0  # to try on a kept board, where the generator would take too long


@dataclass(frozen=True, slots=True, kw_only=True)
class Technique:
    id: str
    tier: Tier  # what the plain ladder needs in its place
    effort: float  # of one use that is easy to spot. One more is about twice the work
    reads_numbers: bool  # it is of no use on a board without them
    name: Message
    idea: Message  # in one sentence
    lesson: Message | None = None  # what a learner reads first. A search cannot be learnt
    drills: Drills = Drills()
    find: Callable[[Position, Deadline], list[Finding]] | None = None  # only a pattern has one
    lists_cases: bool = False  # too much to hold in mind inside a what-if
    supposes: bool = False  # it is a what-if
    reasons: tuple[str, ...] = ()  # the ladder's, which are told apart more finely than players do
