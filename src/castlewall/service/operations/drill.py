"""A fresh board, stopped where one technique is the way on."""

from dataclasses import dataclass
from typing import Annotated

from castlewall.coach import Nudge, Sheet
from castlewall.puzzle import Cell, Link, Puzzle, Solution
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
    seed: int | None  # a lesson has none
    solution: Solution
    position: Sheet
    goal: Sheet
    accepted: tuple[Link, ...]
    nudge: Nudge
    start: Cell

    @classmethod
    def of(cls, technique: str, dealt: drills.Drill) -> "DrillPage":
        answer, nudge = dealt.answer, dealt.nudge
        shown = answer, dealt.position, nudge.target, dealt.accepted, nudge, dealt.start
        return cls(answer.puzzle, technique, dealt.seed, *shown)


@operation(seconds=60, helps_with=found_board)
def drill(asked: DrillRequest, call: Call) -> DrillPage:
    return DrillPage.of(asked.technique, drills.drill(asked.technique, asked.seed, call.seconds))
