"""A mistake in what a player has drawn, or else the easiest way on from it."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.deadline import Deadline
from castlewall.puzzle import Puzzle
from castlewall.service.answers import only_answer
from castlewall.service.operation import Call, asked_board, operation


@dataclass(frozen=True, slots=True, kw_only=True)
class NudgeRequest(coach.Sheet):
    """Of several wrong marks of one kind, the one that is listed first is pointed out."""

    puzzle: Puzzle


@operation(seconds=15, helps_with=asked_board)
def nudge(asked: NudgeRequest, call: Call) -> coach.Nudge:
    deadline = Deadline(call.seconds)
    return coach.nudge(only_answer(asked.puzzle, deadline), asked, deadline.remaining)
