"""A solve as its setter wants to see it: what is found when, and by which key steps."""

from dataclasses import dataclass

from castlewall.coach.catalogue import rank
from castlewall.coach.explanation import told
from castlewall.coach.rating import Rating, rating_of
from castlewall.coach.solving import reasoned
from castlewall.coach.steps import Outcome, Step
from castlewall.deadline import Deadline
from castlewall.logic import Tier
from castlewall.puzzle import Link, Puzzle


@dataclass(frozen=True, slots=True)
class KeyStep:
    at: int  # its place in the order, from 0
    step: Step


@dataclass(frozen=True, slots=True)
class SolveOrder:
    outcome: Outcome
    order: tuple[tuple[Link, ...], ...]  # the wall that each step draws, which may be none
    key_steps: tuple[KeyStep, ...]
    rating: Rating | None


def outline(puzzle: Puzzle, timeout: float | None = None) -> SolveOrder:
    """The key steps are all but the direct ones, or failing those, the hardest technique's."""
    solve = reasoned(puzzle, Deadline(timeout), "search")
    steps = told(puzzle, solve)
    sound = [step for step in steps if not step.contradiction]
    hardest = max((step.rule for step in sound), key=rank, default=None)
    keys = (
        KeyStep(at, step)
        for at, step in enumerate(steps)
        if step.tier != Tier.DIRECT or step.rule == hardest or step.contradiction
    )
    return SolveOrder(solve.outcome, tuple(s.walls for s in steps), tuple(keys), rating_of(solve))
