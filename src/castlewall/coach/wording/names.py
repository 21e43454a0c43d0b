"""What the coach calls links, corners and numbers, and how it states what it has found."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from castlewall.logic import Grid, Places
from castlewall.puzzle import Cell, Puzzle, place
from castlewall.words import Message, message, message_in, plural, with_commas


def sentences(*parts: Message | None) -> Message:
    """One after another, leaving out any that is None."""
    return reduce(
        lambda a, b: message_in("sentences", "{first} {next}", first=a, next=b), filter(None, parts)
    )


def said(text: str) -> Message:
    """Sentences that are in the reader's language already, so that others can follow them."""
    return Message("{only}", (("only", text),))


def arrow(puzzle: Puzzle, cell: Cell) -> dict[str, Any]:
    """The values for a sentence that says "the {number} at {place}"."""
    counted = puzzle.clues[cell].arrow
    assert counted
    return {"number": counted.number, "place": place(cell)}


def arrows(puzzle: Puzzle, first: Cell, second: Cell) -> dict[str, Any]:
    """And for one that goes on "and the {other} at {other_place}"."""
    other = arrow(puzzle, second)
    return arrow(puzzle, first) | {"other": other["number"], "other_place": other["place"]}


def spot(grid: Grid, one: Places) -> Message:
    """One link or corner, by a cell beside it."""
    for near, far in grid.links_in(one):
        if near[0] == far[0]:
            return message("the link right of {place}", place=place(near))
        return message("the link below {place}", place=place(near))
    return message("the top left corner of {place}", place=place(grid.corners_in(one)[0]))


def opening_spot(grid: Grid, one: Places) -> Message:
    """The same, to open a sentence."""
    for near, far in grid.links_in(one):
        if near[0] == far[0]:
            return message("The link right of {place}", place=place(near))
        return message("The link below {place}", place=place(near))
    return message("The top left corner of {place}", place=place(grid.corners_in(one)[0]))


def either(numbers: Iterable[int]) -> object:
    """Such as "2", "0 or 2", "1 to 4" and "0, 2 or 3"."""
    *most, last = sorted(numbers)
    if not most:
        return last
    if len(most) > 1 and last - most[0] == len(most):
        return message_in("numbers", "{least} to {most}", least=most[0], most=last)
    return message_in("numbers", "{first} or {last}", first=with_commas(most), last=last)


def so(grid: Grid, yes: Places, no: Places) -> Message:
    """A conclusion: all of links, or all of corners."""
    places = yes | no
    count, links = places.bit_count(), bool(places & grid.links)
    if yes and no:
        both = {"yes": yes.bit_count(), "no": no.bit_count()}
        if links:
            return message("So the marked links are settled: {yes} wall, {no} empty.", **both)
        return message("So the marked corners are settled: {yes} inside, {no} outside.", **both)
    if count == 1:
        one = spot(grid, places)
        return {
            (True, True): message("So {link} is wall.", link=one),
            (True, False): message("So {link} is empty.", link=one),
            (False, True): message("So {corner} is inside.", corner=one),
            (False, False): message("So {corner} is outside.", corner=one),
        }[links, bool(yes)]
    if links and yes:
        return plural("So the marked link is wall.", "So the {count} marked links are wall.", count)
    if links:
        return plural(
            "So the marked link is empty.", "So the {count} marked links are empty.", count
        )
    if yes:
        return plural(
            "So the marked corner is inside.", "So the {count} marked corners are inside.", count
        )
    return plural(
        "So the marked corner is outside.", "So the {count} marked corners are outside.", count
    )


def so_it_would(grid: Grid, yes: Places, no: Places) -> Message:
    """The same, of what only follows from a supposition."""
    places = yes | no
    links = bool(places & grid.links)
    if yes and no:
        both = {"yes": yes.bit_count(), "no": no.bit_count()}
        if links:
            return message("That would settle the marked links: {yes} wall, {no} empty.", **both)
        return message("That would settle the marked corners: {yes} inside, {no} outside.", **both)
    one = spot(grid, places)
    return {
        (True, True): (
            message("So {link} would be wall.", link=one),
            message("So the marked links would be wall."),
        ),
        (True, False): (
            message("So {link} would be empty.", link=one),
            message("So the marked links would be empty."),
        ),
        (False, True): (
            message("So {corner} would be inside.", corner=one),
            message("So the marked corners would be inside."),
        ),
        (False, False): (
            message("So {corner} would be outside.", corner=one),
            message("So the marked corners would be outside."),
        ),
    }[links, bool(yes)][places.bit_count() > 1]
