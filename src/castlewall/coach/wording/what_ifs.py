"""The sentences for a supposition, and for the trouble that it ends in."""

from castlewall.coach.evidence import StraightLines
from castlewall.coach.finding import Finding
from castlewall.coach.wording import names
from castlewall.logic import Grid, Position, first
from castlewall.puzzle import place
from castlewall.words import Message, message


def of_what_if(position: Position, found: Finding, last: Finding) -> Message:
    """`last` is the contradiction, as `restated` gives it."""
    grid = position.grid
    followed = message("Follow that through: {trouble}", trouble=_trouble(position, last))
    so = names.so_that_one(bool(found.places & grid.links), bool(found.yes))
    return names.sentences(_supposed(grid, found), followed, so)


def opening(grid: Grid, found: Finding) -> Message:
    return names.sentences(_supposed(grid, found), message("See what would follow."))


def ending(grid: Grid, found: Finding) -> Message:
    return names.sentences(message("That cannot be."), names.so(grid, found.yes, found.no))


def _supposed(grid: Grid, found: Finding) -> Message:
    one = names.spot(grid, found.places)
    return {
        (True, False): message("Suppose {link} is wall.", link=one),
        (True, True): message("Suppose {link} is empty.", link=one),
        (False, False): message("Suppose {corner} is inside.", corner=one),
        (False, True): message("Suppose {corner} is outside.", corner=one),
    }[bool(found.places & grid.links), bool(found.yes)]


def of_contradiction(position: Position, last: Finding) -> Message:
    if last.kind in ("cut-off-from-inside", "inside-split"):
        return message("But now the inside is split in two: the shaded part cannot reach the rest.")
    return message("But now {trouble}", trouble=_trouble(position, last))


def _trouble(position: Position, last: Finding) -> Message:
    """A whole sentence, to follow a colon."""
    match last.kind:
        case "cut-off-from-inside" | "inside-split":
            return message("the inside is split in two.")
        case "cut-off-from-outside" | "outside-split":
            return message("part of the outside is sealed off from the edge.")
        case "whole-board":
            return message("the lit numbers add up to more wall than the cells left can hold.")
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
    if isinstance(last.evidence, StraightLines):
        if last.evidence.ends_inside % 2:
            return message(
                "the lit arrows do not let the wall cross the dashed lines an odd number of "
                "times, as it must."
            )
        return message(
            "the lit arrows do not let the wall cross the dashed lines an even number of times, "
            "as it must."
        )
    if last.kind == "two-arrows":
        return message(
            "the {number} at {place} and the {other} at {other_place} cannot both get their "
            "numbers.",
            **names.arrows(position.puzzle, *last.rays),
        )
    arrow = names.arrow(position.puzzle, last.rays[0])
    if last.evidence:
        return message("no way is left to give the {number} at {place} its number.", **arrow)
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
