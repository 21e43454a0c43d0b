"""Solves from any position as a person would: always by the easiest step that there is."""

from collections.abc import Callable, Iterator, Sequence

from castlewall.coach.catalogue import patterns
from castlewall.coach.finding import Finder, Finding
from castlewall.coach.last_resorts import LastResorts
from castlewall.coach.techniques.plain import DIRECT, clue_sides, first_found, play
from castlewall.deadline import Deadline
from castlewall.logic import Position


def reason(
    position: Position,
    deadline: Deadline,
    shortcuts: Sequence[Finder] = (),
    enough: Callable[[], bool] = lambda: False,
    up_to: str = "what-if-nested",
) -> Iterator[Finding]:
    """Write down, and give, every finding up to the answer, a clash or a standstill.

    The `shortcuts` are tried before any what-if. Once there is `enough`, only direct steps are.
    `up_to` is the last resort that may be used, and "search" the last of all.
    """
    for finding in clue_sides(position):
        finding.write_on(position)
        yield finding
        if position.clash:
            return
    harder = beyond_direct(deadline, shortcuts, up_to)
    finders = (*DIRECT, lambda position: [] if enough() else first_found(position, harder))
    for finding in play(position, finders):
        yield finding
        deadline.check()


def beyond_direct(
    deadline: Deadline, shortcuts: Sequence[Finder] = (), up_to: str = "what-if-nested"
) -> list[Finder]:
    """The patterns, and as many of the last resorts as are wanted. They serve for one solve."""
    return [*patterns(deadline), *shortcuts, *LastResorts(deadline, up_to).finders]
