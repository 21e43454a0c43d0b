"""The coach: whole solves explained, and help from a player's own position."""

from castlewall.coach.catalogue import TECHNIQUES, Technique
from castlewall.coach.explanation import Explanation, explain
from castlewall.coach.help import Advice, Nudge, Why, nudge, why
from castlewall.coach.rating import Rating, rate
from castlewall.coach.sheet import Sheet
from castlewall.coach.steps import Marks, Outcome, Step
from castlewall.coach.wording.techniques import WORDS

__all__ = [
    "TECHNIQUES",
    "WORDS",
    "Advice",
    "Explanation",
    "Marks",
    "Nudge",
    "Outcome",
    "Rating",
    "Sheet",
    "Step",
    "Technique",
    "Why",
    "explain",
    "nudge",
    "rate",
    "why",
]
