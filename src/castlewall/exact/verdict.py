"""Whether a puzzle has no answer, one or several."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from castlewall.deadline import Deadline
from castlewall.exact.probing import probe
from castlewall.exact.search import Search
from castlewall.logic import Position, opening
from castlewall.puzzle import Link, Puzzle, Solution, check_puzzle

_IN_A_BROWSER = sys.platform == "emscripten"
_DEDUCING_SECONDS = 3


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"  # the time limit came first


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict and the answers that show it. One that is `unknown` may have found an answer."""

    verdict: Verdict
    solution: Solution | None = None
    other: Solution | None = None

    @property
    def differences(self) -> frozenset[Link]:
        """The links that are in just one of two answers."""
        if self.solution and self.other:
            return self.solution.links ^ self.other.links
        return frozenset()


def solve(puzzle: Puzzle, timeout: float | None = None) -> Result:
    """Find an answer and prove it the only one, or find a second, within `timeout` seconds."""
    check_puzzle(puzzle)
    deadline, solution = Deadline(timeout), None
    try:
        search = Search(_start(puzzle, deadline), deadline)
        if not (inside := search.find()):
            return Result(Verdict.NONE)
        solution = search.solution(inside)
        if other := search.other_than(inside):
            return Result(Verdict.MULTIPLE, solution, search.solution(other))
        return Result(Verdict.UNIQUE, solution)
    except TimeoutError:
        return Result(Verdict.UNKNOWN, solution)


def _start(puzzle: Puzzle, deadline: Deadline) -> Position:
    """A browser has to fetch and load the SAT solver, so there deduction is tried first."""
    if _IN_A_BROWSER and "pysat" not in sys.modules:
        with suppress(TimeoutError):
            seconds = min(_DEDUCING_SECONDS, deadline.remaining / 2)
            position = probe(opening(puzzle), Deadline(seconds))
            if position.clash or not position.undecided:
                return position
    return opening(puzzle)
