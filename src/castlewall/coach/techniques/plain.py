"""The ladder's direct rules, taken a step at a time and in the order that a person would."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from castlewall.coach.finding import Finder, Finding, facts
from castlewall.coach.reasons import OF_RAYS
from castlewall.coach.technique import Technique
from castlewall.logic import Places, Position, Tier, each, first
from castlewall.logic.nearby import (
    CELL_LINKS,
    CLUE_SIDES,
    LINKS_FROM_SIDES,
    RAY_LINKS,
    SIDES_FROM_LINKS,
)
from castlewall.logic.position import Facts, Reason, Rule
from castlewall.logic.reach import INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE, SideGraph
from castlewall.words import message

# Loose ends are easier to see than the sides of corners, so they go first.
_BOOKKEEPING = (
    (CELL_LINKS, ((False,), (True,))),
    (SIDES_FROM_LINKS, ((True, False),)),
    (LINKS_FROM_SIDES, ((True,), (False,))),
)


def from_reason(places: Places, value: bool, reason: Reason) -> Finding:
    kind, premises, cell = reason
    yes, no = facts(places, value)
    about = (cell,) if cell else ()
    cells, rays = ((), about) if kind in OF_RAYS else (about, ())
    return Finding(kind, yes, no, premises, None, cells, rays)


def clue_sides(position: Position) -> list[Finding]:
    return _all_by(CLUE_SIDES, position, True, False)


def bookkeeping(position: Position) -> Iterator[Finding]:
    """Write down, and give, all that follows from cells and corners alone."""
    while not position.clash and (batch := _next_batch(position)):
        for finding in batch:
            finding.write_on(position)
            yield finding
            if position.clash:
                return


def _next_batch(position: Position) -> list[Finding]:
    for rule, batches in _BOOKKEEPING:
        if any(new := _new(rule, position)):
            return next(filter(None, (_with_reasons(rule, position, new, one) for one in batches)))
    return []


def play(position: Position, finders: Sequence[Finder]) -> Iterator[Finding]:
    """Write down, and give, one finding after another, always by the first finder that can."""
    while True:
        yield from bookkeeping(position)
        if position.clash or not (found := first_found(position, finders)):
            return
        for finding in found:
            finding.write_on(position)
            yield finding
            if position.clash:
                return


def first_found(position: Position, finders: Sequence[Finder]) -> list[Finding]:
    return next(filter(None, (find(position) for find in finders)), [])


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
        yes, no = _new(rule, position)
        if corner := first(no if inside else yes):
            pocket = SideGraph(position, inside).reach(corner)
            return [from_reason(pocket, not inside, rule.why(position, corner, not inside))]
    if yes:  # there is no room for any inside
        return [from_reason(yes, True, INSIDE_IS_WHOLE.why(position, yes, True))]
    return []


def _new(rule: Rule, position: Position) -> Facts:
    yes, no = rule.find(position)
    return yes and yes & ~position.yes, no and no & ~position.no


def _all_by(rule: Rule, position: Position, *values: bool) -> list[Finding]:
    return _with_reasons(rule, position, _new(rule, position), values)


def _with_reasons(
    rule: Rule, position: Position, new: Facts, values: Sequence[bool]
) -> list[Finding]:
    return [
        from_reason(place, value, rule.why(position, place, value))
        for value in values
        for place in each(new[not value])
    ]


DIRECT: tuple[Finder, ...] = (full_rays, ray_without_slack, cut_off)

LOOSE_END = Technique(
    id="loose-end",
    tier=Tier.DIRECT,
    effort=0,
    reads_numbers=False,
    reasons=("one-way-on",),
    name=message("One way on"),
    idea=message("A loose end with only one way to go takes it."),
    lesson=message(
        "The wall is a loop, so it cannot stop anywhere. Find a loose end, and count its ways on. "
        "If clues and the edge leave just one, the wall goes there."
    ),
)
TWO_OR_NONE = Technique(
    id="two-or-none",
    tier=Tier.DIRECT,
    effort=0,
    reads_numbers=False,
    reasons=("clue-blocks", "no-branch", "dead-end"),
    name=message("Two links or none"),
    idea=message("The wall never branches, and never enters a dead end."),
    lesson=message(
        "A cell has two links or none. So the wall cannot run into a cell that has its two "
        "already, nor into one that has no second way out. Rule those out, and a loose end may "
        "have one way left."
    ),
)
SIDES_DIFFER = Technique(
    id="sides-differ",
    tier=Tier.DIRECT,
    effort=0,
    reads_numbers=False,
    name=message("Wall between sides"),
    idea=message("Wall runs between an inside corner and an outside one."),
    lesson=message(
        "White clues are inside the wall; black clues and the edge are outside. So where white is "
        "two apart from black, or one cell from the edge, wall runs between. The same holds for "
        "the corners where cells meet: between an inside corner and an outside one, there is wall."
    ),
)
CORNER_SIDES = Technique(
    id="corner-sides",
    tier=Tier.DIRECT,
    effort=0,
    reads_numbers=False,
    reasons=("clue-side", "over-gap", "over-wall"),
    name=message("Following the sides"),
    idea=message("From corner to corner, only a wall changes the side."),
    lesson=message(
        "Go from a corner that you know to the next one. If you cross wall, the side changes. If "
        "no wall can be there, it stays the same. That finds new places where inside faces "
        "outside."
    ),
)
RAY_NO_SLACK = Technique(
    id="ray-no-slack",
    tier=Tier.DIRECT,
    effort=0.5,
    reads_numbers=True,
    name=message("Just enough room"),
    idea=message("An arrow with just enough room left takes all of it."),
    lesson=message(
        "Count the links along a ray that could still be wall; clues break it up. If there "
        "are only as many as its number still needs, they are all wall."
    ),
)
RAY_FULL = Technique(
    id="ray-full",
    tier=Tier.DIRECT,
    effort=0.5,
    reads_numbers=True,
    name=message("Full ray"),
    idea=message("An arrow that has its number takes no more wall."),
    lesson=message(
        "Once a ray has as many links as its number, it can take no more. Wall that meets the "
        "ray must then cross it or turn away, which often leaves a loose end one way on."
    ),
)
SIDES_AGREE = Technique(
    id="sides-agree",
    tier=Tier.DIRECT,
    effort=0,
    reads_numbers=False,
    name=message("Same side, no wall"),
    idea=message("No wall runs between two corners on the same side."),
    lesson=message(
        "Wall always has the inside on one hand and the outside on the other. So none can run "
        "between two corners that are both inside, or both outside. That takes room from rays and "
        "loose ends."
    ),
)
CUT_OFF = Technique(
    id="cut-off",
    tier=Tier.DIRECT,
    effort=1.5,
    reads_numbers=False,
    reasons=("cut-off-from-inside", "cut-off-from-outside", "no-wall"),
    name=message("Cut off"),
    idea=message("The inside is one piece, and all outside reaches the edge."),
    lesson=message(
        "The inside is all one piece, and every outside corner has a way to the edge. So a corner "
        "that is walled off from the inside is outside, and one walled off from the edge is "
        "inside."
    ),
)
