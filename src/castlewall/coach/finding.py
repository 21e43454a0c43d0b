"""One argument and what it proves: the unit in which the coach thinks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from operator import or_

from castlewall.coach.catalogue import rank
from castlewall.coach.evidence import Evidence
from castlewall.logic import Places, Position, each
from castlewall.logic.position import Facts
from castlewall.puzzle import Cell

MOST_WALLS = 12  # that one step may draw


@dataclass(frozen=True, slots=True)
class Finding:
    """Given the `premises` and the clues that it names, these places are `yes` and these `no`.

    As in `logic`, a contradiction is a finding like any other, whose facts clash.
    """

    kind: str
    yes: Places
    no: Places
    premises: Places
    evidence: Evidence | None = None  # the ladder's own rules and what-ifs need none
    cells: tuple[Cell, ...] = ()
    rays: tuple[Cell, ...] = ()
    region: Places = 0
    supposed: Facts = (0, 0)
    chain: tuple["Finding", ...] = ()
    choices: int = 1  # in how many places its technique could have been used just then
    rivals: tuple["Finding", ...] = field(default=(), compare=False, repr=False)  # those uses

    @property
    def places(self) -> Places:
        return self.yes | self.no

    def write_on(self, position: Position) -> None:
        position.yes |= self.yes
        position.no |= self.no


Finder = Callable[[Position], list[Finding]]
"""Gives the findings of one step, or none. It may count on all easier steps being taken."""


def facts(places: Places, value: bool) -> Facts:
    return (places, 0) if value else (0, places)


def premises_of(findings: Sequence[Finding]) -> Places:
    return reduce(or_, (finding.premises for finding in findings), 0)


def position_after(start: Position, findings: Sequence[Finding]) -> Position:
    position = start.copy()
    for finding in findings:
        finding.write_on(position)
    return position


def needed(findings: Sequence[Finding], goal: Places) -> list[Finding]:
    """Only those that these places rest on, in the same order."""
    kept = []
    for finding in reversed(findings):
        if finding.places & goal:
            goal |= finding.premises
            kept.append(finding)
    return kept[::-1]


def simplest(findings: Sequence[Finding]) -> list[Finding]:
    """Of those by the easiest technique, the one with the least to look at, if there is any."""
    best = sorted(findings, key=lambda one: (rank(one.kind), one.premises.bit_count()))[:1]
    return [replace(_in_part(one), choices=len(findings), rivals=tuple(findings)) for one in best]


def _in_part(finding: Finding) -> Finding:
    """With no more wall than one step may draw. The rest is found again."""
    if not finding.rays or finding.yes.bit_count() <= MOST_WALLS:
        return finding
    return replace(finding, yes=sum(islice(each(finding.yes), MOST_WALLS)))


def hardest(findings: Sequence[Finding]) -> Finding:
    return max(findings, key=lambda finding: rank(finding.kind))
