"""The ladder's direct rules, taken a step at a time and in the order that a person would."""

from collections.abc import Iterator
from dataclasses import replace

from castlewall.coach.finding import Finding, facts
from castlewall.logic import Places, Position, each, first
from castlewall.logic.nearby import (
    CELL_LINKS,
    CLUE_SIDES,
    LINKS_FROM_SIDES,
    RAY_LINKS,
    SIDES_FROM_LINKS,
)
from castlewall.logic.position import Reason, Rule
from castlewall.logic.reach import INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE, SideGraph

# Loose ends are easier to see than the sides of corners, so they go first.
_BOOKKEEPING = (
    (CELL_LINKS, (False,)),
    (CELL_LINKS, (True,)),
    (SIDES_FROM_LINKS, (True, False)),
    (LINKS_FROM_SIDES, (True,)),
    (LINKS_FROM_SIDES, (False,)),
)


def from_reason(places: Places, value: bool, reason: Reason) -> Finding:
    about = (reason.cell,) if reason.cell else ()
    cells, rays = ((), about) if reason.technique.startswith("ray-") else (about, ())
    return Finding(reason.technique, *facts(places, value), reason.premises, None, cells, rays)


def clue_sides(position: Position) -> list[Finding]:
    return _all_by(CLUE_SIDES, position, True, False)


def bookkeeping(position: Position) -> Iterator[Finding]:
    """Write down, and give, all that follows from cells and corners alone."""
    while not position.clash:
        batches = (_all_by(rule, position, *values) for rule, values in _BOOKKEEPING)
        if not (batch := next(filter(None, batches), None)):
            return
        for finding in batch:
            finding.write_on(position)
            yield finding
            if position.clash:
                return


def full_rays(position: Position) -> list[Finding]:
    """All of them at once, and the zeros before the rest."""
    found = _all_by(RAY_LINKS, position, False)
    found = [finding for finding in found if not finding.premises] or found
    choices = len({finding.rays for finding in found})
    return [replace(finding, choices=choices) for finding in found]


def ray_without_slack(position: Position) -> list[Finding]:
    """The one that gives the most wall."""
    by_clue: dict[object, list[Finding]] = {}
    for finding in _all_by(RAY_LINKS, position, True):
        by_clue.setdefault(finding.rays, []).append(finding)
    best = max(by_clue.values(), key=len, default=[])
    return [replace(finding, choices=len(by_clue)) for finding in best]


def cut_off(position: Position) -> list[Finding]:
    """One pocket of corners that a side cannot reach."""
    for rule, inside in ((OUTSIDE_IS_WHOLE, False), (INSIDE_IS_WHOLE, True)):
        if corner := first(_new(rule, position, not inside)):
            pocket = SideGraph(position, inside).reach(corner)
            return [from_reason(pocket, not inside, rule.why(position, corner, not inside))]
    if corner := _new(INSIDE_IS_WHOLE, position, True):  # there is no room for any inside
        return [from_reason(corner, True, INSIDE_IS_WHOLE.why(position, corner, True))]
    return []


def _new(rule: Rule, position: Position, value: bool) -> Places:
    yes, no = rule.find(position)
    return yes & ~position.yes if value else no & ~position.no


def _all_by(rule: Rule, position: Position, *values: bool) -> list[Finding]:
    return [
        from_reason(place, value, rule.why(position, place, value))
        for value in values
        for place in each(_new(rule, position, value))
    ]
