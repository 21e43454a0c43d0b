"""The sentences for counting along one line."""

from collections.abc import Sequence

from castlewall.coach.evidence import Count, Tie
from castlewall.coach.finding import Finding
from castlewall.coach.wording import names
from castlewall.coach.wording.direct import needs
from castlewall.logic import Grid, Position
from castlewall.puzzle import place
from castlewall.words import Message, message, plural


def of_count(position: Position, found: Finding, count: Count) -> list[Message | None]:
    """All but the conclusion."""
    if found.kind == "two-arrows":
        return [_difference(position, found, count), *_ties(count.ties)]
    needed = needs(position, found.rays[0])
    if found.kind == "ray-most":
        return [needed, *_ties(count.ties), message("The ray has to take all that it can.")]
    if found.kind == "ray-least":
        spoken = plural(
            "That link is already spoken for.", "Those links are already spoken for.", count.need
        )
        return [needed, *_ties(count.ties), spoken]
    return [needed, _left_for(position.grid, count), *_laid(position.grid, found, count)]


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
            "The {number} at {place} and the {other} at {other_place} both count the wall between "
            "them, so the rest of the first ray has as many links as the rest of the second.",
            **both,
        )
    return plural(
        "The {number} at {place} and the {other} at {other_place} both count the wall between "
        "them, so the rest of the first ray has {count} more link than the rest of the second.",
        "The {number} at {place} and the {other} at {other_place} both count the wall between "
        "them, so the rest of the first ray has {count} more links than the rest of the second.",
        count.total,
        **both,
    )


def _left_for(grid: Grid, count: Count) -> Message:
    """How the other stretches narrow down the one in question, if they do."""
    case = count.focus
    if case.elsewhere == (0,):
        return message("Only one open stretch can give any.")
    if case.takes == tuple(n for n in case.holds if n <= count.need):
        return message("It may not have more.")
    start, *_, end = grid.corners_in(grid.cells_of_links(case.links))
    amounts = {"elsewhere": names.either(case.elsewhere), "here": names.either(case.takes)}
    if start[0] == end[0]:
        return message(
            "It can get {elsewhere} elsewhere, which leaves {here} for the stretch in columns "
            "{first} to {last}.",
            **amounts,
            first=start[1] + 1,
            last=end[1] + 1,
        )
    return message(
        "It can get {elsewhere} elsewhere, which leaves {here} for the stretch in rows {first} to "
        "{last}.",
        **amounts,
        first=start[0] + 1,
        last=end[0] + 1,
    )


def _laid(grid: Grid, found: Finding, count: Count) -> list[Message]:
    case = count.focus
    run = grid.cells_of_links(case.links)
    if found.places & case.links:
        if case.takes in ((0,), (case.links.bit_count(),)) and not case.hemmed:
            return []
        return _ties([tie for tie in count.ties if grid.corner(tie.cell) & run])
    cells = grid.corners_in(run & grid.cells_of_links(found.places))
    turns = bool(found.yes and not found.no)
    at = place(cells[0])
    return [
        {
            (True, False): message(
                "However that is laid, the wall turns at {place} with one side shut.", place=at
            ),
            (True, True): message(
                "However that is laid, the wall turns at the lit cells with one side shut."
            ),
            (False, False): message(
                "However that is laid, it leaves no choice at {place}.", place=at
            ),
            (False, True): message("However that is laid, it leaves no choice at the lit cells."),
        }[turns, len(cells) > 1]
    ]


def _ties(ties: Sequence[Tie]) -> list[Message]:
    """What these cells do to the links on either side of them."""
    alike: dict[tuple[int, int], list[Tie]] = {}
    for tie in ties:
        alike.setdefault((tie.walls, tie.gaps), []).append(tie)
    if len(alike) > 1:
        return [message("The lit cells limit where the wall can turn.")]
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
            message("Each lit loose end must turn along the ray."),
        ),
        (0, 1): (
            message("The wall can turn to only one side at {place}.", place=at),
            message("The wall can turn to only one side."),
        ),
        (0, 2): (
            message("The wall cannot turn at {place}.", place=at),
            message("The wall cannot turn in the lit cells that are shut on both sides."),
        ),
    }[tie.walls, tie.gaps][several]
