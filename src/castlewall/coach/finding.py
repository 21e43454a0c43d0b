"""One argument and what it proves: the unit in which the coach thinks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from operator import or_
from typing import Self

from castlewall.coach.steps import Figure
from castlewall.coach.turning import Turning
from castlewall.logic import Places, Position, each
from castlewall.logic.position import Facts
from castlewall.puzzle import Cell
from castlewall.words import Message

MOST_WALLS = 12  # that one step may draw


class Evidence(ABC):
    """The values behind a technique's finding. It is told in the position before that."""

    __slots__ = ()

    @abstractmethod
    def turned(self, turning: Turning) -> Self: ...

    @abstractmethod
    def words(self, position: Position, found: "Finding") -> Message:
        """A few short sentences, which stop before the conclusion."""

    def figure(self, position: Position, found: "Finding") -> Figure:
        """What to draw besides the marks. Its `ending` also stops before the conclusion."""
        return Figure()

    def shown(self, used: Places) -> Places | None:
        """The marks to draw, if those that the finding uses will not do."""
        return None

    def trouble(self, position: Position, found: "Finding") -> Message:
        """For a technique that can find a contradiction: a whole sentence, to follow a colon."""
        raise NotImplementedError


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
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

    def turned(self, turning: Turning) -> "Finding":
        places = turning.places
        return Finding(
            self.kind,
            places(self.yes),
            places(self.no),
            places(self.premises),
            self.evidence and self.evidence.turned(turning),
            tuple(sorted(map(turning.cell, self.cells))),
            tuple(map(turning.cell, self.rays)),
            places(self.region),
            (places(self.supposed[0]), places(self.supposed[1])),
            tuple(one.turned(turning) for one in self.chain),
            self.choices,
        )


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


def simplest(findings: Sequence[Finding], kinds: Sequence[str] = ()) -> list[Finding]:
    """The one with the least to look at, if there is any. Of several `kinds`, the first counts."""
    easiest = next(filter(None, ([f for f in findings if f.kind == k] for k in kinds)), findings)
    best = sorted(easiest, key=lambda one: one.premises.bit_count())[:1]
    return [replace(_in_part(one), choices=len(findings), rivals=tuple(findings)) for one in best]


def _in_part(finding: Finding) -> Finding:
    """With no more wall than one step may draw. The rest is found again."""
    if not finding.rays or finding.yes.bit_count() <= MOST_WALLS:
        return finding
    return replace(finding, yes=sum(islice(each(finding.yes), MOST_WALLS)))
