"""A whole solve, step by step."""

from dataclasses import dataclass
from enum import StrEnum

from castlewall.coach import names
from castlewall.coach.deduction import Deduction
from castlewall.coach.folding import folded
from castlewall.coach.narration import narrate
from castlewall.coach.reasoning import has_two_answers, reason
from castlewall.coach.steps import Step
from castlewall.deadline import Deadline
from castlewall.logic import Climb, Grade, Position
from castlewall.puzzle import Puzzle, Solution, check_puzzle


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_ANSWER = "no-answer"
    SEVERAL_ANSWERS = "several-answers"
    STUCK = "stuck"
    OUT_OF_TIME = "out-of-time"


_STOPPED = {
    Outcome.SEVERAL_ANSWERS: "This board has more than one answer, so the coach cannot finish it",
    Outcome.STUCK: "The coach is stuck, even with one what-if inside another",
    Outcome.OUT_OF_TIME: "The coach ran out of time",
}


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
    deductions: list[Deduction] = []
    outcome, grade = Outcome.OUT_OF_TIME, None
    try:
        for deduction in reason(position, deadline):
            deductions.append(deduction)
        outcome = _outcome(position, deadline)
        if outcome == Outcome.SOLVED:
            answer = Solution.from_links(puzzle, position.walls)
            grade = Climb.start(puzzle).run(answer, deadline).grade
    except TimeoutError:
        pass
    steps = narrate(Position.blank(puzzle), deductions, folded)
    longest = max((step.chain_length for step in steps), default=0)
    summary = _summary(outcome, position, steps, longest)
    return Explanation(outcome == Outcome.SOLVED, outcome, summary, grade, longest, steps)


def _outcome(position: Position, deadline: Deadline) -> Outcome:
    if position.clash:
        return Outcome.NO_ANSWER
    if position.finished:
        return Outcome.SOLVED
    return Outcome.SEVERAL_ANSWERS if has_two_answers(position, deadline) else Outcome.STUCK


def _summary(outcome: Outcome, position: Position, steps: tuple[Step, ...], longest: int) -> str:
    taken = names.count(len(steps), "step")
    if outcome == Outcome.SOLVED:
        if not (what_ifs := sum(bool(step.chain) for step in steps)):
            return f"Solved in {taken}, with no what-if."
        return (
            f"Solved in {taken}, with {names.count(what_ifs, 'what-if')}. "
            f"The longest chain has {names.count(longest, 'step')}."
        )
    if outcome == Outcome.NO_ANSWER:
        return f"This board has no answer: its clues break a rule after {taken}."
    still_open = (position.undecided & position.grid.links).bit_count()
    return (
        f"{_STOPPED[outcome]}. In {taken} it drew {names.count(len(position.walls))} of wall, "
        f"and {still_open} are still undecided."
    )
