"""The coach's own solve of a whole board, before any of it is put into words."""

from contextlib import suppress
from dataclasses import dataclass

from castlewall.coach.finding import Finding
from castlewall.coach.last_resorts import LastResorts
from castlewall.coach.reasoning import reason
from castlewall.coach.steps import Outcome
from castlewall.coach.turning import Turning
from castlewall.deadline import Deadline
from castlewall.logic import Position, canonical_orientation
from castlewall.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Reasoned:
    outcome: Outcome
    findings: list[Finding]
    one_answer: bool  # known to have just one, even if the coach is stuck
    places: int  # the links and corners that there were to settle


def reasoned(
    puzzle: Puzzle, deadline: Deadline, up_to: str = "what-if-nested", *, turn_back: bool = True
) -> Reasoned:
    """The same solve however the board lies, as it is first turned one fixed way.

    The findings are left on the turned board for a caller who will not look at their places.
    """
    way = canonical_orientation(puzzle)
    position = Position.blank(way.puzzle(puzzle))
    back = Turning(position.grid, way.inverse())
    findings: list[Finding] = []
    places = position.undecided.bit_count()
    with suppress(TimeoutError):
        for finding in reason(position, deadline, up_to=up_to):
            findings.append(finding.turned(back) if turn_back else finding)
        if position.clash:
            return Reasoned(Outcome.NO_ANSWER, findings, False, places)
        if position.finished:
            return Reasoned(Outcome.SOLVED, findings, True, places)
        answers = len(LastResorts(deadline).answers(position))
        outcome = Outcome.SEVERAL_ANSWERS if answers > 1 else Outcome.STUCK
        return Reasoned(outcome, findings, answers == 1, places)
    return Reasoned(Outcome.OUT_OF_TIME, findings, False, places)
