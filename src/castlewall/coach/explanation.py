"""A whole solve, step by step."""

from contextlib import suppress
from dataclasses import dataclass

from castlewall.coach.finding import position_after
from castlewall.coach.folding import folded
from castlewall.coach.narration import narrate
from castlewall.coach.rating import rating_of
from castlewall.coach.solving import Reasoned, reasoned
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
    difficulty: int | None = None  # from 1 to 10, for a board with one answer
    techniques: tuple[str, ...] = ()  # the rules behind it, the hardest first
    effort: float | None = None  # the finer number behind the difficulty, which has no ceiling


def explain(
    puzzle: Puzzle, timeout: float | None = None, *, to_the_end: bool = False
) -> Explanation:
    """Solve by reasoning, and tell how. Whatever stops it, the steps so far are given.

    With `to_the_end`, a `search` step gives one link wherever reasoning runs out.
    """
    check_puzzle(puzzle)
    deadline = Deadline(timeout)
    solve = reasoned(puzzle, deadline, "search" if to_the_end else "what-if-nested")
    steps = told(puzzle, solve)
    end = position_after(Position.blank(puzzle), solve.findings)
    solved, grade, rating = solve.outcome == Outcome.SOLVED, None, rating_of(solve)
    if solved:
        with suppress(TimeoutError):
            grade = Climb.start(puzzle).run(Solution.from_links(puzzle, end.walls), deadline).grade
    return Explanation(
        solved,
        solve.outcome,
        str(of_solve(solve.outcome, end, steps)),
        grade,
        max((step.chain_length for step in steps), default=0),
        steps,
        rating.difficulty if rating else None,
        rating.techniques if rating else (),
        rating.effort if rating else None,
    )


def told(puzzle: Puzzle, solve: Reasoned) -> tuple[Step, ...]:
    return narrate(Position.blank(puzzle), solve.findings, folded)
