"""Every link of wall that a technique gives in an exercise, wherever a learner uses it.

To refuse a right use teaches something false, so in doubt a link is accepted.
"""

from collections.abc import Iterator

from castlewall.coach.catalogue import TECHNIQUES, patterns, technique_of
from castlewall.coach.finding import Finder
from castlewall.logic import Places, Position, Tier, each, settle
from castlewall.logic.nearby import (
    CELL_LINKS,
    CLUE_SIDES,
    LINKS_FROM_SIDES,
    RAY_LINKS,
    SIDES_FROM_LINKS,
)
from castlewall.logic.reach import INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE

_DRAWING = {"loose-end": CELL_LINKS, "sides-differ": LINKS_FROM_SIDES, "ray-no-slack": RAY_LINKS}
_DIRECT = (CLUE_SIDES, SIDES_FROM_LINKS, *_DRAWING.values(), INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE)


def accepted(start: Position, technique: str, walls: Places) -> Places:
    """Those of the answer's `walls` that follow from it, by at most one direct step more."""
    noted = _noted(start)
    if TECHNIQUES[technique].tier == Tier.EXPERT:  # enough of these give any link
        given = walls
    elif technique in _DRAWING:
        given = _followed(noted, technique)
    else:
        given = 0
        for after in _uses(start, noted, technique):
            after = _noted(after)
            for drawing in _DRAWING:
                given |= _followed(after, drawing)
    return given & walls & ~start.yes


def _noted(position: Position) -> Position:
    """With all that the direct steps tell of gaps and sides, but no more wall."""
    position, corners, before = position.copy(), position.grid.corners, 0
    while position.undecided != before:
        before = position.undecided
        for rule in _DIRECT:
            yes, no = rule.find(position)
            position = position.supposing(yes & corners, no)
    return position


def _followed(position: Position, drawing: str) -> Places:
    """The wall after one way of drawing it. A loose end is followed for as long as it goes."""
    links = position.grid.links
    while more := _DRAWING[drawing].find(position)[0] & links & ~position.yes:
        position = position.supposing(more, 0)
    return position.yes & links


def _uses(start: Position, noted: Position, technique: str) -> Iterator[Position]:
    """Positions that have, between them, every use of the technique."""
    if TECHNIQUES[technique].supposes:
        for place in each(noted.undecided):
            for supposed in ((place, 0), (0, place)):
                if settle(noted.supposing(*supposed)).clash:
                    yield noted.supposing(*supposed[::-1])
    elif TECHNIQUES[technique].tier == Tier.DIRECT:
        yield noted
    else:
        for position in (start.supposing(*CLUE_SIDES.find(start)), noted):
            for find in patterns():
                yield from _all_by(find, position, technique)


def _all_by(find: Finder, position: Position, technique: str) -> Iterator[Position]:
    """Some finders give one use at a time, so each is asked until it has no more."""
    position = position.copy()
    while not position.clash and (found := find(position)):
        for rival in found[0].rivals:
            if technique_of(rival.kind).id == technique:
                yield position.supposing(rival.yes, rival.no)
        before = position.undecided
        for finding in found:
            finding.write_on(position)
        if position.undecided == before:
            return
        if technique_of(found[0].kind).id == technique:
            yield position.copy()
