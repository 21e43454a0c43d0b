"""A board's effort, and from that its difficulty, taken from the coach's own solve.

Each step has an effort: its technique's, more for a long chain, and more if it is hard to find.
They add up as sounds do in decibels: the hardest sets the figure, and every other raises it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.finding import Finding
from castlewall.coach.folding import in_runs
from castlewall.coach.reasons import BOOKKEEPING, WALLS
from castlewall.coach.solving import Reasoned, reasoned
from castlewall.coach.steps import Outcome
from castlewall.coach.techniques.search import SEARCH, Hurried
from castlewall.coach.techniques.what_if import length
from castlewall.deadline import Deadline
from castlewall.puzzle import Puzzle

HARDEST = 10

_PER_DOUBLING_OF_CHAIN = 0.6
_SEEN_AT_A_GLANCE = 30  # open links and corners
_PER_DOUBLING_OF_AREA = 0.6  # that has to be searched for one place where the technique helps
_PER_DOUBLING_OF_STEPS = 0.9
_PER_LINK = 0.01  # of wall that is only followed, as a share of the easiest argument
_GIVEN = 1.4  # the effort of a board too easy to tell from the easiest


@dataclass(frozen=True, slots=True)
class Rating:
    difficulty: int  # the effort, rounded, and kept from 1 to 10
    techniques: tuple[str, ...]  # the `rule` of each that the solve needs, the hardest first
    effort: float


def rate(puzzle: Puzzle, timeout: float | None = None) -> Rating | None:
    """What `explain` gives, for far less work. None unless there is one answer, found in time."""
    return rating_of(reasoned(puzzle, Deadline(timeout), turn_back=False))


def rating_of(solve: Reasoned) -> Rating | None:
    """The same whether the solve stopped where reasoning ran out, or went on by searching."""
    findings = list(takewhile(lambda one: one.kind != SEARCH.id, solve.findings))
    searches = solve.findings[len(findings) :]
    if not solve.one_answer or (searches and isinstance(searches[0].evidence, Hurried)):
        return None
    kinds, efforts = [finding.kind for finding in findings], list(_efforts(findings, solve.places))
    if searches or solve.outcome != Outcome.SOLVED:
        left = solve.places - sum(finding.places.bit_count() for finding in findings)
        kinds.append(SEARCH.id)
        efforts.append(SEARCH.effort + _to_spot(left))
    scale = _PER_DOUBLING_OF_STEPS
    work = sum(2 ** (one / scale) for one in efforts) + _PER_LINK * sum(k in WALLS for k in kinds)
    effort = scale * math.log2(1 + work) - _GIVEN
    effort = round(effort if effort >= 1 else 2 ** (effort - 1), 2)  # never below nothing
    return Rating(max(1, min(HARDEST, round(effort))), _techniques(kinds), effort)


def _techniques(kinds: Sequence[str]) -> tuple[str, ...]:
    named = {technique_of(kind).id for kind in set(kinds) - (BOOKKEEPING - WALLS)}
    return tuple(sorted(named, key=rank, reverse=True))


def _efforts(findings: Sequence[Finding], still_open: int) -> Iterator[float]:
    for fold in in_runs(findings):
        first = fold.told[0]
        if first.kind not in BOOKKEEPING:
            yield (
                technique_of(first.kind).effort
                + _PER_DOUBLING_OF_CHAIN * math.log2(max(1, length(first) / 2))
                + _to_spot(still_open / first.choices)
            )
        still_open -= sum(finding.places.bit_count() for finding in fold.told)


def _to_spot(places: float) -> float:
    return _PER_DOUBLING_OF_AREA * math.log2(max(1, places / _SEEN_AT_A_GLANCE))
