"""A whole solve, step by step."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, asked_board, operation


@dataclass(frozen=True, slots=True)
class ExplainRequest:
    puzzle: Puzzle
    to_the_end: bool = True  # the game is never stuck


@operation(seconds=60, helps_with=asked_board)
def explain(asked: ExplainRequest, call: Call) -> coach.Explanation:
    return coach.explain(asked.puzzle, call.seconds, to_the_end=asked.to_the_end)
