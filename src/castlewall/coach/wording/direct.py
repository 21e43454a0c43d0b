"""The sentences for the ladder's own rules, several findings at a time."""

from collections.abc import Sequence

from castlewall.coach.finding import Finding
from castlewall.coach.reasons import BOOKKEEPING, FOLLOWED, GAPS, NARROWS, WALLS
from castlewall.coach.wording import colours, names
from castlewall.coach.wording.names import sentences
from castlewall.logic import Position
from castlewall.puzzle import Cell, Colour, place
from castlewall.words import Message, message, plural

FOLLOW_SIDES = message("From one corner to the next, only a wall changes the side.")
_STAY_EMPTY = {
    ("no-branch",): message("A link stays empty if it would make the wall branch."),
    ("dead-end",): message("A link stays empty if it would lead into a dead end."),
    ("sides-agree",): message("A link stays empty between two corners on the same side."),
    ("dead-end", "no-branch"): message(
        "A link stays empty if it would make the wall branch or lead into a dead end."
    ),
    ("no-branch", "sides-agree"): message(
        "A link stays empty if it would make the wall branch or run between two corners on the "
        "same side."
    ),
    ("dead-end", "sides-agree"): message(
        "A link stays empty if it would lead into a dead end or run between two corners on the "
        "same side."
    ),
    ("dead-end", "no-branch", "sides-agree"): message(
        "A link stays empty if it would make the wall branch, lead into a dead end or run "
        "between two corners on the same side."
    ),
}


def of_direct(position: Position, told: Sequence[Finding]) -> Message:
    last = told[-1]
    if last.kind in BOOKKEEPING:
        return _bookkeeping(position, told)
    if last.kind == "ray-full":
        return _full(position, told)
    if last.kind == "ray-no-slack":
        return _no_slack(position, told[0].rays[0], len(told))
    if last.kind == "search":
        return message(
            "The coach finds no reason here that a person could follow. A search by computer "
            "found that {link} is wall.",
            link=names.spot(position.grid, last.yes),
        )
    corners = sum(finding.places for finding in told)
    return sentences(of_reach(position, told), _so_they(corners.bit_count(), bool(last.yes)))


def of_reach(position: Position, told: Sequence[Finding]) -> Message:
    """A bottleneck, or corners that are cut off: all but the conclusion."""
    return _bottleneck(position, told) if told[0].kind in NARROWS else _cut_off(position, told[-1])


def needs(position: Position, clue: Cell) -> Message:
    ray = position.ray_of(clue)
    has, arrow = (ray.links & position.yes).bit_count(), names.arrow(position.puzzle, clue)
    if has:
        return plural(
            "The {number} at {place} needs {count} more link.",
            "The {number} at {place} needs {count} more links.",
            ray.number - has,
            **arrow,
        )
    return plural(
        "The {number} at {place} needs {count} link.",
        "The {number} at {place} needs {count} links.",
        ray.number,
        **arrow,
    )


def _full(position: Position, told: Sequence[Finding]) -> Message:
    clues = list(dict.fromkeys(finding.rays[0] for finding in told))
    if not told[0].premises:
        if len(clues) > 1:
            return message(
                "A 0 allows no wall along its ray, so the ray of each lit 0 stays empty."
            )
        return message(
            "The 0 at {place} allows no wall along its ray, so every link there stays empty.",
            place=place(clues[0]),
        )
    if len(clues) > 1:
        return plural(
            "The lit arrow already has all the wall that it counts, so the rest of its ray "
            "stays empty.",
            "The {count} lit arrows already have all the wall that they count, so the rest of "
            "their rays stays empty.",
            len(clues),
        )
    return plural(
        "The {number} at {place} already has its link, so the rest of its ray stays empty.",
        "The {number} at {place} already has its {count} links, so the rest of its ray stays "
        "empty.",
        told[0].premises.bit_count(),
        **names.arrow(position.puzzle, clues[0]),
    )


def _no_slack(position: Position, clue: Cell, drawn: int) -> Message:
    if (need := position.need(position.ray_of(clue))) == 1:
        room = message("Its ray has only one place left for it.")
    elif drawn < need:
        room = message("Its ray has room for just that many, so all are wall. Not all are marked.")
    else:
        room = message("Its ray has room for just that many, so draw them all.")
    return sentences(needs(position, clue), room)


def _bottleneck(position: Position, told: Sequence[Finding]) -> Message:
    inside = bool(told[0].yes)
    if len(told) > 1:
        way = plural("the marked corner", "the {count} marked corners", len(told))
    else:
        way = names.spot(position.grid, told[0].places)
    if inside:
        return message(
            "The inside is all one piece, and the shaded part can join the rest only through "
            "{corners}.",
            corners=way,
        )
    return message(
        "All of the outside reaches the edge of the board, and the shaded part can get there "
        "only through {corners}.",
        corners=way,
    )


def _cut_off(position: Position, finding: Finding) -> Message:
    count, inside = finding.places.bit_count(), bool(finding.yes)
    corner = names.spot(position.grid, finding.places)
    return {
        (False, False): message(
            "The inside is all one piece, and {corner} has no way to join it.", corner=corner
        ),
        (False, True): message(
            "The inside is all one piece, and the marked corners have no way to join it."
        ),
        (True, False): message(
            "All of the outside reaches the edge of the board, and {corner} has no way to get "
            "there.",
            corner=corner,
        ),
        (True, True): message(
            "All of the outside reaches the edge of the board, and the marked corners have no way "
            "to get there."
        ),
    }[inside, count > 1]


def _so_they(corners: int, inside: bool) -> Message:
    if corners == 1:
        return (
            message("So that corner is inside.")
            if inside
            else message("So that corner is outside.")
        )
    return message("So they are inside.") if inside else message("So they are outside.")


def _bookkeeping(position: Position, told: Sequence[Finding]) -> Message:
    kinds = list(dict.fromkeys(finding.kind for finding in told))
    walls = [_rule(position, told, kind) for kind in kinds if kind in WALLS]
    gaps = [kind for kind in kinds if kind in GAPS - {"clue-blocks"}]
    followed = [one for one in told if one.kind in FOLLOWED]
    clue_sides = _clue_sides(position, told) if "clue-side" in kinds else None
    if set(kinds) <= {"clue-blocks", "clue-side", "sides-differ"} and (
        plainly := colours.of_walls(position, told)
    ):
        return plainly
    if len(walls) == 2:
        return sentences(*walls)
    if len(gaps) > 1 or (gaps and walls):
        empty = _STAY_EMPTY[tuple(sorted(gaps))]
        if next(kind for kind in kinds if kind in gaps or kind in WALLS) in WALLS:
            return sentences(*walls, empty)
        return sentences(empty, *walls)
    if walls or gaps:
        rule = walls[0] if walls else _rule(position, told, gaps[0])
        return sentences(FOLLOW_SIDES if followed else clue_sides, rule)
    if followed:
        inside, outside = sum(one.yes for one in followed), sum(one.no for one in followed)
        return sentences(clue_sides, FOLLOW_SIDES, names.so(position.grid, inside, outside))
    return clue_sides or message("The wall never enters a clue.")


def _clue_sides(position: Position, told: Sequence[Finding]) -> Message:
    clues = position.puzzle.clues
    seen = {clues[one.cells[0]].colour for one in told if one.kind == "clue-side"}
    if seen == {Colour.BLACK}:
        return message(
            "The corners of a black clue are outside the wall, like all those on the edge."
        )
    if seen == {Colour.WHITE}:
        return message(
            "The corners of a white clue are inside the wall, and those on the edge are outside."
        )
    return message(
        "The corners of a white clue are inside the wall, and those of a black clue or on the "
        "edge are outside."
    )


def _rule(position: Position, told: Sequence[Finding], kind: str) -> Message:
    """One sentence for the findings of one kind."""
    found = [finding for finding in told if finding.kind == kind]
    link = names.opening_spot(position.grid, found[0].places)
    if kind == "sides-differ":
        if found[1:]:
            return message("Draw wall wherever an inside corner is next to an outside one.")
        return message(
            "{link} lies between an inside corner and an outside one, so it is wall.", link=link
        )
    if kind == "sides-agree":
        if found[1:]:
            return message(
                "No wall runs between two corners on the same side, so those links stay empty."
            )
        if found[0].premises & (position.yes | sum(one.yes for one in told)):
            return message("{link} lies between two inside corners, so it stays empty.", link=link)
        return message("{link} lies between two outside corners, so it stays empty.", link=link)
    if kind == "one-way-on":
        return _loose_ends(found)
    several, cell = len({finding.cells[0] for finding in found}) > 1, place(found[0].cells[0])
    if kind == "no-branch":
        if several:
            return message("Each lit cell has its two links, so it takes no more.")
        return message("The cell at {place} has its two links, so it takes no more.", place=cell)
    if several:
        return message("Each lit cell is a dead end, so the wall stays out of it.")
    return message("The cell at {place} is a dead end, so the wall stays out of it.", place=cell)


def _loose_ends(found: Sequence[Finding]) -> Message:
    """Name the end that the following starts from, if there is just one."""
    drawn = sum(finding.yes for finding in found)
    starts = [finding for finding in found if not finding.premises & drawn]
    if len(starts) > 1:
        return message("Carry on each loose end for as long as it has only one way to go.")
    return plural(
        "The loose end at {place} has only one way to go.",
        "The loose end at {place} has only one way to go for the next {count} links.",
        len(found),
        place=place(starts[0].cells[0]),
    )
