"""Every sentence of the coach. Nothing here reasons, and nothing elsewhere in `coach/` words."""

from collections.abc import Sequence

from castlewall.coach.finding import Finding
from castlewall.coach.wording.direct import of_direct
from castlewall.coach.wording.patterns import of_pattern
from castlewall.logic import Position
from castlewall.words import Message


def of_step(position: Position, told: Sequence[Finding]) -> Message:
    """A few short sentences, said in the position before the step."""
    return of_pattern(position, told[-1]) if told[-1].evidence else of_direct(position, told)
