"""A new board: one of a level, the daily board of a date, or one of a size and a tier."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.formats import puzzlink
from castlewall.generator import LEVELS, Board, random_seed, recipe_for
from castlewall.generator.daily import daily_board
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.generator.setting import Recipe, set_board
from castlewall.logic import Grade, Tier
from castlewall.puzzle import Puzzle, Solution
from castlewall.service.operation import Call, operation
from castlewall.service.reading import AtMost, Between, Seed
from castlewall.words import message

LevelNumber = Annotated[int, Between(1, len(LEVELS))]


@dataclass(frozen=True, slots=True)
class FreePlay:
    """What a player chooses in free play."""

    width: int | None = None
    height: int | None = None
    tier: Tier | None = None
    grey: bool = False
    symmetric: bool = False
    symmetry: Symmetry | None = None
    theme: Theme | None = None
    technique: Annotated[str, AtMost(40)] | None = None

    def recipe(self, level: int | None = None) -> Recipe:
        size = None if self.width is None or self.height is None else (self.width, self.height)
        kind = self.symmetry, self.theme, self.technique
        return recipe_for(level, size, self.tier, self.grey, self.symmetric, *kind)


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


def _board_known_beforehand(asked: DealRequest, dealt: Dealt) -> list[Puzzle]:
    """A date gives a ranked board with its answer, and so could a seed."""
    return [dealt.puzzle] if asked.date or asked.seed is not None else []


@operation(seconds=60, helps_with=_board_known_beforehand)
def deal(asked: DealRequest, call: Call) -> Dealt:
    board = _daily(asked, asked.date) if asked.date else _fresh(asked, call.seconds)
    name = LEVELS[asked.level - 1].name if asked.level else None
    url = puzzlink.url(board.puzzle)
    return Dealt(asked.level, name, board.seed, url, board.puzzle, board.solution, board.grade)


def _fresh(asked: DealRequest, seconds: float) -> Board:
    seed = random_seed() if asked.seed is None else asked.seed
    try:
        return set_board(asked.recipe(asked.level), seed, Deadline(seconds))
    except TimeoutError:
        raise PuzzleError(
            message("No board came in {seconds} s: try again, or a smaller size.", seconds=seconds)
        ) from None


def _daily(asked: DealRequest, day: datetime.date) -> Board:
    if asked != DealRequest(date=day):
        raise PuzzleError(message("A daily board is chosen by its date alone."))
    if day > datetime.datetime.now(datetime.UTC).date():
        raise PuzzleError(message("That day has not come yet."))
    return daily_board(day)
