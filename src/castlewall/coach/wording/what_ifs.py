"""The sentences for a supposition, and for the trouble that it ends in."""

from collections.abc import Sequence

from castlewall.coach.finding import Finding
from castlewall.coach.wording import names
from castlewall.coach.wording.places_to_try import why_here
from castlewall.logic import Grid, Position, first
from castlewall.puzzle import Cell, place
from castlewall.words import Message, message

CANNOT_BE = message("That cannot be.")


def of_what_if(position: Position, found: Finding, last: Finding) -> Message:
    """All but the conclusion. `last` is the contradiction, as `restated` gives it."""
    followed = message("Follow that through: {trouble}", trouble=_trouble(position, last))
    why, supposed = why_here(position, found)[0], _supposed(position.grid, found)
    return names.sentences(why, supposed, followed, likewise(found))


def opening(grid: Grid, found: Finding) -> Message:
    return names.sentences(_supposed(grid, found), message("See what would follow."))


def likewise(found: Finding) -> Message | None:
    several = found.places.bit_count() > 1
    return message("Any other marked link of that ray fails the same way.") if several else None


def _supposed(grid: Grid, found: Finding) -> Message:
    tried = found.supposed[0] | found.supposed[1]
    one = names.spot(grid, tried)
    return {
        (True, False): message("Suppose {link} is wall.", link=one),
        (True, True): message("Suppose {link} is empty.", link=one),
        (False, False): message("Suppose {corner} is inside.", corner=one),
        (False, True): message("Suppose {corner} is outside.", corner=one),
    }[bool(tried & grid.links), bool(found.yes)]


def no_way(position: Position, clues: Sequence[Cell]) -> Message:
    """The trouble of a count, of one arrow or two, that cannot come right."""
    if clues[1:]:
        return message(
            "the {number} at {place} and the {other} at {other_place} cannot both get their "
            "numbers.",
            **names.arrows(position.puzzle, *clues),
        )
    arrow = names.arrow(position.puzzle, clues[0])
    return message("no way is left to give the {number} at {place} its number.", **arrow)


def of_contradiction(position: Position, last: Finding) -> Message:
    if last.kind in ("cut-off-from-inside", "inside-split"):
        return message("But now the inside is split in two: the shaded part cannot reach the rest.")
    return message("But now {trouble}", trouble=_trouble(position, last))


def _trouble(position: Position, last: Finding) -> Message:
    """A whole sentence, to follow a colon."""
    if last.evidence:
        return last.evidence.trouble(position, last)
    match last.kind:
        case "cut-off-from-inside" | "inside-split":
            return message("the inside is split in two.")
        case "cut-off-from-outside" | "outside-split":
            return message("part of the outside is sealed off from the edge.")
        case "no-wall":
            return message("there is no room for any wall.")
    if last.rays:
        return _of_rays(position, last)
    if not last.cells:
        return _of_spot(position, last)
    at = place(last.cells[0])
    if last.kind == "no-branch":
        return message("the wall branches at {place}.", place=at)
    if last.kind == "clue-side":
        return message("the clue at {place} shares a corner with the other side.", place=at)
    return message("the wall comes to a dead end at {place}.", place=at)


def _of_rays(position: Position, last: Finding) -> Message:
    arrow = names.arrow(position.puzzle, last.rays[0])
    if last.kind == "ray-full":
        return message("the {number} at {place} gets too much wall.", **arrow)
    return message("the {number} at {place} has too little room left.", **arrow)


def _of_spot(position: Position, last: Finding) -> Message:
    one = names.spot(position.grid, first(last.places))
    match last.kind:
        case "wall-inside":
            return message("{link} is wall between two corners that are both inside.", link=one)
        case "wall-outside":
            return message("{link} is wall between two corners that are both outside.", link=one)
        case "hole":
            return message(
                "{link} is a hole, where inside meets outside with no wall between.", link=one
            )
    return message("{corner} is needed by both sides.", corner=one)
