"""Gathers findings, of which there is one for every link and corner, into steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from castlewall.coach.finding import MOST_WALLS, Finding, needed, premises_of
from castlewall.coach.reasons import BETWEEN_SIDES, BOOKKEEPING, CUT_OFF, GIVEN, SIDES, WALLS

_DRAWS = WALLS | {"ray-no-slack"}  # a link for each finding
_UNSAID = SIDES | {"no-branch", "dead-end"}


@dataclass(slots=True)
class Fold:
    """The findings of one step: those that its text is about, and those that go unsaid."""

    told: list[Finding]
    unsaid: list[Finding] = field(default_factory=list)


def one_by_one(findings: Sequence[Finding]) -> list[Fold]:
    """A step for each run of one rule. Sides are followed in the step that first uses them."""
    folds: list[Fold] = []
    waiting: list[Finding] = []
    for _, run in groupby(findings, argument):
        told = list(run)
        if told[0].kind in SIDES:
            waiting += told
            continue
        used = needed(waiting, premises_of(told))
        waiting = [finding for finding in waiting if finding not in used]
        if told[0].kind in BETWEEN_SIDES:
            told = used + told
        elif used:
            folds.append(Fold(used))
        folds += _cut(told)
    return [*folds, Fold(waiting)] if waiting else folds


def in_runs(findings: Sequence[Finding]) -> list[Fold]:
    """A step for each argument, and one for all the bookkeeping between two arguments."""
    runs = groupby(findings, lambda d: d.kind in BOOKKEEPING or argument(d))
    return [fold for _, run in runs for fold in _cut(list(run))]


def folded(findings: Sequence[Finding]) -> list[Fold]:
    """A step for each argument and each run of one way to draw wall. The rest goes unsaid."""
    opening = [finding for finding in findings if finding.kind in GIVEN]
    folds = [Fold(opening)]
    for finding in findings[len(opening) :]:
        fold = folds[-1]
        if finding.kind in _UNSAID and fold.told:
            fold.unsaid.append(finding)
        elif _goes_on(fold, finding):
            used = needed(fold.unsaid, finding.premises)
            fold.unsaid = [one for one in fold.unsaid if one not in used]
            fold.told += [*used, finding]
        else:
            folds.append(Fold([finding]))
    return folds


def arguments(findings: Sequence[Finding]) -> list[Finding]:
    """The first finding of each step that is more than bookkeeping."""
    return [fold.told[0] for fold in in_runs(findings) if fold.told[0].kind not in BOOKKEEPING]


def _cut(told: Sequence[Finding]) -> list[Fold]:
    """Into as many steps as its wall needs."""
    folds, walls = [Fold([])], 0
    for finding in told:
        if finding.kind in _DRAWS:
            if walls == MOST_WALLS:
                folds, walls = [*folds, Fold([])], 0
            walls += 1
        folds[-1].told.append(finding)
    return folds


def _goes_on(fold: Fold, finding: Finding) -> bool:
    """Following the wall may lean on its own bookkeeping; any other argument stands by itself."""
    if sum(one.kind in _DRAWS for one in fold.told) == MOST_WALLS:
        return False
    if not fold.told or argument(fold.told[-1]) != argument(finding):
        return False
    return finding.kind in WALLS or not fold.unsaid


def argument(finding: Finding) -> object:
    """What findings must share to be told together."""
    if finding.evidence or finding.chain or finding.kind in (*CUT_OFF, "search"):
        return finding
    if finding.kind == "ray-full":
        return finding.kind, not finding.premises
    return finding.kind, finding.rays
