"""The coach: whole solves explained, and help from a player's own position."""

from castlewall.coach.catalogue import TECHNIQUES, Technique
from castlewall.coach.explanation import Explanation, Outcome, explain
from castlewall.coach.help import Advice, Nudge, Why, nudge, why
from castlewall.coach.sheet import Sheet
from castlewall.coach.steps import Marks, Step

__all__ = [
    "TECHNIQUES",
    "Advice",
    "Explanation",
    "Marks",
    "Nudge",
    "Outcome",
    "Sheet",
    "Step",
    "Technique",
    "Why",
    "explain",
    "nudge",
    "why",
]
