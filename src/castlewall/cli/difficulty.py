"""How hard a board is, as the commands tell people. The ladder's grade is for programs."""

from collections.abc import Sequence

from castlewall.deadline import NEVER, Deadline
from castlewall.puzzle import Puzzle
from castlewall.words import message, with_commas

_SECONDS = 15


def difficulty_line(difficulty: int, techniques: Sequence[str]) -> str:
    from castlewall import coach  # slow to load

    names = with_commas(coach.technique_of(rule).name for rule in techniques)
    line = message(
        "Difficulty: {difficulty} of 10. Techniques: {names}.", difficulty=difficulty, names=names
    )
    return str(line)


def rating_fields(puzzle: Puzzle, deadline: Deadline = NEVER) -> dict[str, float | None]:
    """For --json, of a board that was just made."""
    from castlewall import coach

    if rating := coach.rate(puzzle, deadline.remaining):
        return {"difficulty": rating.difficulty, "effort": rating.effort}
    return {"difficulty": None, "effort": None}


def rated(puzzle: Puzzle, deadline: Deadline = NEVER) -> str:
    """For a board with one answer."""
    from castlewall import coach

    if rating := coach.rate(puzzle, min(deadline.remaining, _SECONDS)):
        return difficulty_line(rating.difficulty, rating.techniques)
    return "The difficulty was not found in time."
