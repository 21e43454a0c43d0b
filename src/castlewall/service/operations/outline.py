"""For a setter: the order in which the coach finds the wall, and its key steps."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, asked_board, operation


@dataclass(frozen=True, slots=True)
class OutlineRequest:
    puzzle: Puzzle


@operation(seconds=60, helps_with=asked_board)
def outline(asked: OutlineRequest, call: Call) -> coach.SolveOrder:
    return coach.outline(asked.puzzle, call.seconds)
