"""The coach: whole solves explained, and help from a player's own position."""

from castlewall.coach.catalogue import TECHNIQUES, technique_of
from castlewall.coach.explanation import Explanation, explain
from castlewall.coach.help import Advice, Nudge, Why, nudge, why
from castlewall.coach.outline import SolveOrder, outline
from castlewall.coach.rating import Rating, rate
from castlewall.coach.sheet import Sheet
from castlewall.coach.steps import Marks, Outcome, Step
from castlewall.coach.technique import Technique

__all__ = [
    "TECHNIQUES",
    "Advice",
    "Explanation",
    "Marks",
    "Nudge",
    "Outcome",
    "Rating",
    "Sheet",
    "SolveOrder",
    "Step",
    "Technique",
    "Why",
    "explain",
    "nudge",
    "outline",
    "rate",
    "technique_of",
    "why",
]
