"""One difficulty, from 1 to 10, taken from the coach's own solve.

Each step has an effort: its technique's, more for a long chain, and more if it is hard to find.
The hardest step sets the figure, and others that are nearly as hard raise it a little.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.finding import Finding
from castlewall.coach.folding import BOOKKEEPING, WALLS, in_runs
from castlewall.coach.solving import Reasoned, reasoned
from castlewall.coach.steps import Outcome
from castlewall.coach.what_if import length
from castlewall.deadline import Deadline
from castlewall.puzzle import Puzzle

HARDEST = 10

_EFFORTS = {
    "ray-no-slack": 0.5,
    "ray-full": 0.5,
    "cut-off": 1.5,
    "early-loop": 1.8,
    "bottleneck": 2.3,
    "two-arrows": 2.5,
    "whole-board": 3.5,
    "ray-most": 3.0,
    "ray-least": 3.2,
    "ray-stretches": 3.6,
    "crossing-arrows": 4.0,
    "even-crossings": 4.0,
    "wide-bottleneck": 4.0,
    "gate": 4.2,
    "ray-bottleneck": 4.6,
    "ray-split": 4.8,
    "what-if": 4.6,
    "what-if-deep": 6.3,
}
_PER_DOUBLING_OF_CHAIN = 0.6
_SEEN_AT_A_GLANCE = 30  # open links and corners
_PER_DOUBLING_OF_AREA = 0.6  # that has to be searched for one place where the technique helps
_PER_DOUBLING_OF_STEPS = 0.9
_GIVEN = 1.4  # the effort of a board too easy to tell from the easiest


@dataclass(frozen=True, slots=True)
class Rating:
    difficulty: int
    techniques: tuple[str, ...]  # the `rule` of each that the solve needs, the hardest first


def rate(puzzle: Puzzle, timeout: float | None = None) -> Rating | None:
    """What `explain` gives, for far less work. None unless there is one answer, found in time."""
    return rating_of(reasoned(puzzle, Deadline(timeout), turn_back=False))


def rating_of(solve: Reasoned) -> Rating | None:
    if not solve.one_answer:
        return None
    findings = solve.findings
    kinds = [finding.kind for finding in findings]
    if solve.outcome != Outcome.SOLVED or "search" in kinds:
        before = kinds[: kinds.index("search")] if "search" in kinds else kinds
        return Rating(HARDEST, _techniques([*before, "search"]))
    if "what-if-nested" in kinds:
        return Rating(HARDEST, _techniques(kinds))
    scale = _PER_DOUBLING_OF_STEPS
    work = 1 + sum(2 ** (effort / scale) for effort in _efforts(findings))
    return Rating(max(1, min(HARDEST, round(scale * math.log2(work) - _GIVEN))), _techniques(kinds))


def _techniques(kinds: Sequence[str]) -> tuple[str, ...]:
    named = {technique_of(kind).id for kind in set(kinds) - (BOOKKEEPING - WALLS)}
    return tuple(sorted(named, key=rank, reverse=True))


def _efforts(findings: Sequence[Finding]) -> Iterator[float]:
    still_open = sum(finding.places.bit_count() for finding in findings)
    for fold in in_runs(findings):
        first = fold.told[0]
        if first.kind not in BOOKKEEPING:
            area = max(1, still_open / first.choices / _SEEN_AT_A_GLANCE)
            yield (
                _EFFORTS[technique_of(first.kind).id]
                + _PER_DOUBLING_OF_CHAIN * math.log2(max(1, length(first) / 2))
                + _PER_DOUBLING_OF_AREA * math.log2(area)
            )
        still_open -= sum(finding.places.bit_count() for finding in fold.told)
