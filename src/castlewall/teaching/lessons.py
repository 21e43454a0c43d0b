"""Each technique's lesson, and the board that a beginner watches being solved.

Only positions are kept, in `lessons.jsonl`, which tools/choose_lessons.py writes. The coach finds
the step again and words it, so a lesson is never out of date and speaks every language.
"""

from functools import cache

from castlewall.puzzle import Puzzle, Solution
from castlewall.teaching.drills import Drill
from castlewall.teaching.exercises import Exercise, exercises
from castlewall.teaching.kept_boards import kept

FILE = "lessons.jsonl"
WATCHED = "watch"  # in place of a technique


def lesson(technique: str) -> Drill:
    """In the current language."""
    answer, exercise = _exercise(technique)
    return Drill.of(answer, technique, exercise)


def watched() -> Puzzle:
    return kept(FILE, WATCHED)[0].puzzle


@cache
def _exercise(technique: str) -> tuple[Solution, Exercise]:
    """A lesson is the first moment in the solve of its board at which the technique helps."""
    (answer,) = kept(FILE, technique)
    return answer, next(exercises(answer.puzzle, technique))
