"""The sentences for direct steps inside a what-if, where nothing is so, but only would be."""

from collections.abc import Sequence

from castlewall.coach.finding import Finding
from castlewall.coach.reasons import FOLLOWED
from castlewall.coach.wording import names
from castlewall.coach.wording.direct import FOLLOW_SIDES, of_reach
from castlewall.coach.wording.names import sentences
from castlewall.logic import Position
from castlewall.puzzle import place
from castlewall.words import Message, message


def of_supposed(position: Position, told: Sequence[Finding]) -> Message:
    """All but the conclusion. A step of a chain has one rule, and perhaps sides before it."""
    last = told[-1]
    follow = FOLLOW_SIDES if told[0].kind in FOLLOWED else None
    if last.kind in FOLLOWED:
        return FOLLOW_SIDES
    if last.kind == "sides-differ":
        return sentences(follow, message("Inside would face outside."))
    if last.kind == "sides-agree":
        return sentences(follow, message("Corners on the same side would face each other."))
    if last.rays:
        return _of_rays(position, told)
    return _of_cells(told) if last.cells else of_reach(position, told)


def _of_rays(position: Position, told: Sequence[Finding]) -> Message:
    arrow = names.arrow(position.puzzle, told[0].rays[0])
    if told[0].yes:
        return message("The {number} at {place} would have just enough room left.", **arrow)
    if any(one.rays != told[0].rays for one in told):
        return message("Each lit arrow would have all the wall that it counts.")
    return message("The {number} at {place} would have all the wall that it counts.", **arrow)


def _of_cells(told: Sequence[Finding]) -> Message:
    """A loose end or a dead end is named by the cell where the following starts."""
    settled = sum(one.places for one in told)
    starts = {one.cells[0] for one in told if not one.premises & settled}
    at = place(min(starts))
    return {
        "one-way-on": (
            message("The loose end at {place} would have only one way to go.", place=at),
            message("Each lit loose end would have only one way to go."),
        ),
        "no-branch": (
            message("The cell at {place} would have its two links.", place=at),
            message("Each lit cell would have its two links."),
        ),
        "dead-end": (
            message("The cell at {place} would be a dead end.", place=at),
            message("Each lit cell would be a dead end."),
        ),
    }[told[0].kind][len(starts) > 1]
