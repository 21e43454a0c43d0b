"""A fresh board, stopped where one technique is the way on."""

from dataclasses import dataclass
from typing import Annotated

from castlewall.coach import Nudge, Sheet
from castlewall.puzzle import Puzzle, Solution
from castlewall.service.operation import Call, found_board, operation
from castlewall.service.reading import AtMost, Seed
from castlewall.teaching import drills


@dataclass(frozen=True, slots=True)
class DrillRequest:
    technique: Annotated[str, AtMost(40)]
    seed: Seed | None = None


@dataclass(frozen=True, slots=True)
class DrillPage:
    puzzle: Puzzle
    technique: str
    seed: int
    solution: Solution
    position: Sheet
    goal: Sheet
    nudge: Nudge


@operation(seconds=20, helps_with=found_board)
def drill(asked: DrillRequest, call: Call) -> DrillPage:
    dealt = drills.drill(asked.technique, asked.seed, call.seconds)
    answer, nudge = dealt.answer, dealt.nudge
    return DrillPage(
        answer.puzzle, asked.technique, dealt.seed, answer, dealt.position, nudge.target, nudge
    )
