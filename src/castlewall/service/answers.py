"""All help needs a board with one answer, and on any other says so."""

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import message

_REFUSALS = {
    Verdict.MULTIPLE: message("this board has more than one answer, so no move is right or wrong"),
    Verdict.NONE: message("this board has no answer, so there is no right move to find"),
    Verdict.UNKNOWN: message("the coach could not tell in time whether this board has one answer"),
}


def only_answer(puzzle: Puzzle, deadline: Deadline) -> Solution:
    result = solve(puzzle, deadline.remaining)
    if result.verdict != Verdict.UNIQUE or not result.solution:
        raise PuzzleError(_REFUSALS[result.verdict])
    return result.solution
