"""One argument and what it proves: the unit in which the coach thinks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from castlewall.coach.catalogue import rank
from castlewall.logic import Places, Position
from castlewall.logic.position import Facts
from castlewall.puzzle import Cell


@dataclass(frozen=True, slots=True)
class Deduction:
    """Given the `premises` and the clues that it names, these places are `yes` and these `no`.

    As in `logic`, a contradiction is a deduction like any other, whose facts clash.
    """

    kind: str
    yes: Places
    no: Places
    premises: Places
    text: str = ""  # the ladder's own rules are worded later, several at a time
    cells: tuple[Cell, ...] = ()
    rays: tuple[Cell, ...] = ()
    region: Places = 0
    supposed: Facts = (0, 0)
    chain: tuple["Deduction", ...] = ()

    @property
    def places(self) -> Places:
        return self.yes | self.no

    def write_on(self, position: Position) -> None:
        position.yes |= self.yes
        position.no |= self.no


Finder = Callable[[Position], list[Deduction]]
"""Gives the deductions of one step, or none. It may count on all easier steps being taken."""


def facts(places: Places, value: bool) -> Facts:
    return (places, 0) if value else (0, places)


def needed(deductions: Sequence[Deduction], goal: Places) -> list[Deduction]:
    """Only those that these places rest on, in the same order."""
    kept = []
    for deduction in reversed(deductions):
        if deduction.places & goal:
            goal |= deduction.premises
            kept.append(deduction)
    return kept[::-1]


def simplest(deductions: Sequence[Deduction]) -> list[Deduction]:
    """Of those by the easiest technique, the one with the least to look at, if there is any."""
    return sorted(deductions, key=lambda d: (rank(d.kind), d.premises.bit_count()))[:1]


def hardest(deductions: Sequence[Deduction]) -> Deduction:
    return max(deductions, key=lambda deduction: rank(deduction.kind))
