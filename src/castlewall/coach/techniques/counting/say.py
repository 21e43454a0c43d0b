"""The sentences for counting along one line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from castlewall.coach.finding import Finding
from castlewall.coach.wording import names
from castlewall.coach.wording.direct import needs
from castlewall.logic import Grid, Position
from castlewall.puzzle import place
from castlewall.words import Message, message, message_in, plural

if TYPE_CHECKING:
    from castlewall.coach.techniques.counting.count import Count, Tie


def of_count(position: Position, found: Finding, count: Count) -> list[Message]:
    """All but the conclusion, in four sentences at most. Its figure's pages say more."""
    said = *of_shares(position, found, count, briefly=True), _laid(position.grid, found, count)
    return [*filter(None, said)][:4]


def of_shares(
    position: Position, found: Finding, count: Count, briefly: bool = False
) -> list[Message | None]:
    """What the stretches have to give, and how that is shared among them."""
    if found.kind == "two-arrows":
        needed = [_difference(position, found, count), _still_due(count)]
    else:
        needed = [needs(position, found.rays[0])]
    ties = _ties(count.ties)
    if briefly and ties[1:]:
        ties = [message("The lit cells limit where the wall can turn.")]
    return [*needed, *ties, _shared(position.grid, count)]


def extremes(count: Count) -> tuple[bool, list[int]] | None:
    """If the count needs the most that fits (True) or the least, that amount for each stretch."""
    for most in (True, False):
        shares = [(max if most == (c.sign > 0) else min)(c.holds, default=0) for c in count.cases]
        total = sum(case.sign * n for case, n in zip(count.cases, shares, strict=True))
        if total <= count.need if most else total >= count.need:
            return most, shares
    return None


def way(number: int, ways: int, laid: int) -> Message:
    if ways == 1:
        return plural(
            "This is the only way to lay {count} link there.",
            "This is the only way to lay {count} links there.",
            laid,
        )
    return plural(
        "Way {number} of {ways}, with {count} link in the stretch.",
        "Way {number} of {ways}, with {count} links in the stretch.",
        laid,
        number=number,
        ways=ways,
    )


def any_of(sums: Sequence[str]) -> object:
    first: object = sums[0]
    for other in sums[1:]:
        first = message_in("sums", "{first}, or {next}", first=first, next=other)
    return first


def all_ways(ways: int) -> Message:
    if ways == 1:
        return message("No other way fits.")
    return message("No other way fits, and all of those agree here.")


def _difference(position: Position, found: Finding, count: Count) -> Message:
    both = names.arrows(position.puzzle, *found.rays)
    if not count.minus:
        return plural(
            "The {number} at {place} and the {other} at {other_place} point the same way, so "
            "between the two clues the wall has exactly {number} – {other} = {count} link.",
            "The {number} at {place} and the {other} at {other_place} point the same way, so "
            "between the two clues the wall has exactly {number} – {other} = {count} links.",
            count.total,
            **both,
        )
    if not count.total:
        return message(
            "The {number} at {place} and the {other} at {other_place} both count the wall "
            "between them, so the rest of the first ray has as many links as the rest of the "
            "second.",
            **both,
        )
    return plural(
        "The {number} at {place} and the {other} at {other_place} both count the wall between "
        "them, so the rest of the first ray has {count} more link than the rest of the second.",
        "The {number} at {place} and the {other} at {other_place} both count the wall between "
        "them, so the rest of the first ray has {count} more links than the rest of the "
        "second.",
        count.total,
        **both,
    )


def _still_due(count: Count) -> Message | None:
    if count.need == count.total:
        return None
    if count.minus:
        return message(
            "Allowing for what is drawn, the first minus the second must come to {amount}.",
            amount=count.need,
        )
    return message("Allowing for what is drawn, that leaves {amount}.", amount=count.need)


def _shared(grid: Grid, count: Count) -> Message | None:
    if not (extreme := extremes(count)):
        return _left_for(grid, count)
    if count.minus:
        return message("That takes the most that fits on one ray, and the least on the other.")
    if not count.ties:
        return message("There is room for just that much.") if extreme[0] else None
    if extreme[0]:
        return message(
            "That leaves room for at most {amount}, so the ray takes all that it can.",
            amount=count.need,
        )
    return message("That alone makes {amount}, so there can be no more.", amount=count.need)


def _left_for(grid: Grid, count: Count) -> Message | None:
    """How the other stretches narrow down the one in question, if they do."""
    case = count.focus
    if case.elsewhere == (0,):
        return message("All of it has to lie in one stretch.")
    start, *_, end = grid.corners_in(grid.cells_of_links(case.links))
    here = {"here": names.either(case.takes), "start": place(start), "end": place(end)}
    if count.minus or case.takes == tuple(n for n in case.holds if n <= count.need):
        return message("That leaves {here} for the stretch from {start} to {end}.", **here)
    return message(
        "The rest of the ray can hold {elsewhere}, which leaves {here} from {start} to {end}.",
        elsewhere=names.either(case.elsewhere),
        **here,
    )


def _laid(grid: Grid, found: Finding, count: Count) -> Message | None:
    if found.places & count.focus.links:
        return None
    cells = grid.corners_in(
        grid.cells_of_links(count.focus.links) & grid.cells_of_links(found.places)
    )
    turns, at = bool(found.yes and not found.no), place(cells[0])
    return {
        (True, False): message("However that is laid, the wall turns at {place}.", place=at),
        (True, True): message("However that is laid, the wall turns in the same cells."),
        (False, False): message("However that is laid, it leaves no choice at {place}.", place=at),
        (False, True): message("However that is laid, it leaves no choice beside the stretch."),
    }[turns, len(cells) > 1]


def _ties(ties: Sequence[Tie]) -> list[Message]:
    """What these cells do to the links on either side of them."""
    alike: dict[tuple[int, int], list[Tie]] = {}
    for tie in ties:
        alike.setdefault((tie.walls, tie.gaps), []).append(tie)
    return [_tie(like[0], len(like) > 1) for like in alike.values()]


def _tie(tie: Tie, several: bool) -> Message:
    at = place(tie.cell)
    return {
        (1, 0): (
            message("The loose end at {place} cannot go both ways.", place=at),
            message("No lit loose end can go both ways."),
        ),
        (1, 1): (
            message("The loose end at {place} must turn along the ray.", place=at),
            message("A loose end that is shut in ahead must turn along the ray."),
        ),
        (0, 1): (
            message("The wall can turn to only one side at {place}.", place=at),
            message("Where one side is shut, the wall can turn only to the other."),
        ),
        (0, 2): (
            message("The wall cannot turn at {place}.", place=at),
            message("The wall cannot turn in a cell that is shut on both sides."),
        ),
    }[tie.walls, tie.gaps][several]
