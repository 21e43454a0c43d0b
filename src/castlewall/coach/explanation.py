"""A whole solve, step by step."""

from dataclasses import dataclass

from castlewall.coach.finding import Finding
from castlewall.coach.folding import folded
from castlewall.coach.narration import narrate
from castlewall.coach.reasoning import has_two_answers, reason
from castlewall.coach.steps import Outcome, Step
from castlewall.coach.wording.summary import of_solve
from castlewall.deadline import Deadline
from castlewall.logic import Climb, Grade, Position
from castlewall.puzzle import Puzzle, Solution, check_puzzle


@dataclass(frozen=True, slots=True)
class Explanation:
    solved: bool
    outcome: Outcome
    summary: str
    grade: Grade | None  # only of a board that was solved, and in time
    longest_chain: int  # the steps of the longest what-if
    steps: tuple[Step, ...]


def explain(puzzle: Puzzle, timeout: float | None = None) -> Explanation:
    """Solve by reasoning alone, and tell how. Whatever stops it, the steps so far are given."""
    check_puzzle(puzzle)
    deadline = Deadline(timeout)
    position = Position.blank(puzzle)
    findings: list[Finding] = []
    outcome, grade = Outcome.OUT_OF_TIME, None
    try:
        for finding in reason(position, deadline):
            findings.append(finding)
        outcome = _outcome(position, deadline)
        if outcome == Outcome.SOLVED:
            answer = Solution.from_links(puzzle, position.walls)
            grade = Climb.start(puzzle).run(answer, deadline).grade
    except TimeoutError:
        pass
    steps = narrate(Position.blank(puzzle), findings, folded)
    longest = max((step.chain_length for step in steps), default=0)
    summary = str(of_solve(outcome, position, steps))
    return Explanation(outcome == Outcome.SOLVED, outcome, summary, grade, longest, steps)


def _outcome(position: Position, deadline: Deadline) -> Outcome:
    if position.clash:
        return Outcome.NO_ANSWER
    if position.finished:
        return Outcome.SOLVED
    return Outcome.SEVERAL_ANSWERS if has_two_answers(position, deadline) else Outcome.STUCK
