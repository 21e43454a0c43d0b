"""Gathers deductions, of which there is one for every link and corner, into steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from castlewall.coach.deduction import Deduction, needed
from castlewall.logic import Places

SIDES = frozenset({"clue-side", "over-gap", "over-wall"})
GAPS = frozenset({"clue-blocks", "no-branch", "dead-end", "sides-agree"})
WALLS = frozenset({"one-way-on", "sides-differ"})
BOOKKEEPING = SIDES | GAPS | WALLS
_UNSAID = SIDES | {"no-branch", "dead-end"}


@dataclass(slots=True)
class Fold:
    """The deductions of one step: those that its text is about, and those that go unsaid."""

    told: list[Deduction]
    unsaid: list[Deduction] = field(default_factory=list)


def one_by_one(deductions: Sequence[Deduction]) -> list[Fold]:
    """A step for each run of one rule. Sides are followed in the step that first uses them."""
    folds: list[Fold] = []
    waiting: list[Deduction] = []
    for _, run in groupby(deductions, _argument):
        told = list(run)
        if told[0].kind in SIDES:
            waiting += told
            continue
        used = needed(waiting, _premises(told))
        waiting = [deduction for deduction in waiting if deduction not in used]
        if told[0].kind.startswith("sides-"):
            told = used + told
        elif used:
            folds.append(Fold(used))
        folds.append(Fold(told))
    return [*folds, Fold(waiting)] if waiting else folds


def in_runs(deductions: Sequence[Deduction]) -> list[Fold]:
    """A step for each argument, and one for all the bookkeeping between two arguments."""
    runs = groupby(deductions, lambda d: d.kind in BOOKKEEPING or _argument(d))
    return [Fold(list(run)) for _, run in runs]


def folded(deductions: Sequence[Deduction]) -> list[Fold]:
    """A step for each argument and each run of one way to draw wall. The rest goes unsaid."""
    opening = [deduction for deduction in deductions if deduction.kind.startswith("clue-")]
    folds = [Fold(opening)]
    for deduction in deductions[len(opening) :]:
        fold = folds[-1]
        if deduction.kind in _UNSAID and fold.told:
            fold.unsaid.append(deduction)
        elif _goes_on(fold, deduction):
            used = needed(fold.unsaid, deduction.premises)
            fold.unsaid = [one for one in fold.unsaid if one not in used]
            fold.told += [*used, deduction]
        else:
            folds.append(Fold([deduction]))
    return folds


def arguments(deductions: Sequence[Deduction]) -> list[Deduction]:
    """The first deduction of each step that is more than bookkeeping."""
    return [fold.told[0] for fold in in_runs(deductions) if fold.told[0].kind not in BOOKKEEPING]


def _goes_on(fold: Fold, deduction: Deduction) -> bool:
    """Following the wall may lean on its own bookkeeping; any other argument stands by itself."""
    if not fold.told or _argument(fold.told[-1]) != _argument(deduction):
        return False
    return deduction.kind in WALLS or not fold.unsaid


def _argument(deduction: Deduction) -> object:
    """What deductions must share to be told together."""
    if deduction.text or deduction.chain or deduction.kind.startswith("cut-off"):
        return deduction
    if deduction.kind == "ray-full":
        return deduction.kind, not deduction.premises
    return deduction.kind, deduction.rays


def _premises(deductions: Sequence[Deduction]) -> Places:
    premises = 0
    for deduction in deductions:
        premises |= deduction.premises
    return premises
