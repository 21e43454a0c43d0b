"""What a setter wants to know of a draft."""

from dataclasses import dataclass
from typing import Annotated

from castlewall import workshop
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, asked_board, operation
from castlewall.service.reading import Between
from castlewall.service.writing import fields_of, plain

SECONDS = 30


@dataclass(frozen=True, slots=True)
class AnalyseRequest:
    """With no parts, the answer is the verdict alone, and quick."""

    puzzle: Puzzle
    parts: frozenset[workshop.Part] = frozenset()
    seconds: Annotated[float, Between(0, SECONDS)] = 5


@operation(seconds=SECONDS, helps_with=asked_board)
def analyse(asked: AnalyseRequest, call: Call) -> workshop.Analysis:
    return workshop.analyse(asked.puzzle, min(asked.seconds, call.seconds), parts=asked.parts)


@plain.register
def _with_differences(analysis: workshop.Analysis) -> object:
    return fields_of(analysis) | {"differences": analysis.differences}
