"""The coach's engine calls. All help needs a board with one answer, and on any other says so."""

from castlewall import coach, exact
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict
from castlewall.puzzle import Link, Puzzle, Solution

_REFUSALS = {
    Verdict.MULTIPLE: "this board has more than one answer, so no move is right or wrong",
    Verdict.NONE: "this board has no answer, so there is no right move to find",
    Verdict.UNKNOWN: "the coach could not tell in time whether this board has one answer",
}


def nudge(puzzle: Puzzle, sheet: coach.Sheet, seconds: float) -> coach.Nudge:
    deadline = Deadline(seconds)
    return coach.nudge(_answer(puzzle, seconds), sheet, deadline.remaining)


def why(puzzle: Puzzle, sheet: coach.Sheet, link: Link, seconds: float) -> coach.Why:
    deadline = Deadline(seconds)
    return coach.why(_answer(puzzle, seconds), sheet, link, deadline.remaining)


def _answer(puzzle: Puzzle, seconds: float) -> Solution:
    result = exact.solve(puzzle, timeout=seconds)
    if result.verdict != Verdict.UNIQUE or not result.solution:
        raise PuzzleError(_REFUSALS[result.verdict])
    return result.solution
