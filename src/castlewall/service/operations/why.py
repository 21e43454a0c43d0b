"""Why one link is wall, or is not, from what a player has drawn."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.deadline import Deadline
from castlewall.puzzle import Link, Puzzle
from castlewall.service.answers import only_answer
from castlewall.service.operation import Call, asked_board, operation


@dataclass(frozen=True, slots=True, kw_only=True)
class WhyRequest(coach.Sheet):
    puzzle: Puzzle
    link: Link


@operation(seconds=15, helps_with=asked_board)
def why(asked: WhyRequest, call: Call) -> coach.Why:
    deadline = Deadline(call.seconds)
    return coach.why(only_answer(asked.puzzle, deadline), asked, asked.link, deadline.remaining)
