"""How hard a board is, and the techniques behind that."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, operation


@dataclass(frozen=True, slots=True)
class RateRequest:
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class Rated:
    difficulty: int | None = None  # None unless one answer was found in time
    techniques: tuple[str, ...] = ()
    effort: float | None = None


@operation(seconds=15, helps_with=None)
def rate(asked: RateRequest, call: Call) -> Rated:
    rating = coach.rate(asked.puzzle, call.seconds)
    return Rated(rating.difficulty, rating.techniques, rating.effort) if rating else Rated()
