"""A new board: one of a level, the daily board of a date, or one of a size."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from castlewall.charts.daily import current_days, daily_board
from castlewall.coach import rate
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.formats import puzzlink
from castlewall.generator import LEVELS, Board, Choices, random_seed
from castlewall.generator.difficulties import DIFFICULTIES
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.generator.setting import set_board
from castlewall.logic import Grade, Tier
from castlewall.puzzle import Puzzle, Solution
from castlewall.service.operation import Call, operation
from castlewall.service.reading import AtMost, Between, Seed
from castlewall.words import message

LevelNumber = Annotated[int, Between(1, len(LEVELS))]
Difficulty = Annotated[int, Between(DIFFICULTIES[0], DIFFICULTIES[-1])]


@dataclass(frozen=True, slots=True)
class FreePlay:
    """What a player chooses in free play."""

    width: int | None = None
    height: int | None = None
    tier: Tier | None = None
    grey: bool = False
    symmetry: Symmetry | None = None
    theme: Theme | None = None
    technique: Annotated[str, AtMost(40)] | None = None
    difficulty: Difficulty | None = None

    def choices(self, level: int | None = None) -> Choices:
        size = None if self.width is None or self.height is None else (self.width, self.height)
        return Choices(
            level,
            size,
            self.tier,
            self.grey,
            self.symmetry,
            self.theme,
            self.technique,
            self.difficulty,
        )


@dataclass(frozen=True, slots=True)
class DealRequest(FreePlay):
    level: LevelNumber | None = None
    seed: Seed | None = None
    date: datetime.date | None = None


@dataclass(frozen=True, slots=True)
class Dealt:
    level: int | None
    name: str | None  # of the level
    seed: int
    url: str
    puzzle: Puzzle
    solution: Solution
    grade: Grade
    difficulty: int
    effort: float
    techniques: tuple[str, ...]


def _board_known_beforehand(asked: DealRequest, dealt: Dealt) -> list[Puzzle]:
    """A date gives a ranked board with its answer, and so could a seed."""
    return [dealt.puzzle] if asked.date or asked.seed is not None else []


@operation(seconds=60, helps_with=_board_known_beforehand)
def deal(asked: DealRequest, call: Call) -> Dealt:
    board = _daily(asked, asked.date) if asked.date else _fresh(asked, call.seconds)
    name = LEVELS[asked.level - 1].name if asked.level else None
    url = puzzlink.url(board.puzzle)
    rating = rate(board.puzzle)
    assert rating  # it has one answer
    made = board.puzzle, board.solution, board.grade, rating.difficulty, rating.effort
    return Dealt(asked.level, name, board.seed, url, *made, rating.techniques)


def _fresh(asked: DealRequest, seconds: float) -> Board:
    seed = random_seed() if asked.seed is None else asked.seed
    try:
        return set_board(asked.choices(asked.level).recipe(), seed, Deadline(seconds))
    except TimeoutError:
        raise PuzzleError(
            message("No board came in {seconds} s: try again, or a smaller size.", seconds=seconds)
        ) from None


def _daily(asked: DealRequest, day: datetime.date) -> Board:
    if asked != DealRequest(date=day):
        raise PuzzleError(message("A daily board is chosen by its date alone."))
    if day > current_days()[-1]:
        raise PuzzleError(message("That day has not come yet."))
    return daily_board(day)
