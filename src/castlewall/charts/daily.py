"""The board of the day: gentle on Monday, and harder through the week.

The boards of 2026 and 2027 are kept in daily.txt, so that a change to the generator changes no
day that anyone has played. The generator deals those of other years.
"""

import re
from datetime import UTC, date, datetime, timedelta
from functools import cache
from importlib.resources import files

from castlewall.generator.draft import Draft
from castlewall.generator.kinds import Symmetry
from castlewall.generator.setting import Board, Recipe, set_board
from castlewall.logic import Climb, Tier, each, grid_of
from castlewall.puzzle import Direction, Solution

WEEK = (
    Recipe(6, 6, Tier.DIRECT),
    Recipe(7, 7, Tier.DIRECT, symmetry=Symmetry.HALF),
    Recipe(8, 8, Tier.BOTTLENECK),
    Recipe(9, 9, Tier.BOTTLENECK, grey=True),
    Recipe(9, 9, Tier.WHAT_IF, range(1, 4)),
    Recipe(10, 10, Tier.WHAT_IF, range(4, 8), symmetry=Symmetry.HALF),
    Recipe(10, 10, Tier.WHAT_IF, range(8, 21), grey=True),
)

_DIRECTIONS = {direction[0]: direction for direction in Direction}


def daily_board(day: date) -> Board:
    seed = int(f"{day:%Y%m%d}")
    if day not in _kept():
        return set_board(WEEK[day.weekday()], seed)
    answer = _answer(*_kept()[day])
    return Board(answer.puzzle, answer, Climb.start(answer.puzzle).run(answer).grade, seed)


def current_days() -> list[date]:
    """The two or three dates that it is on Earth, in order."""
    now = datetime.now(UTC)
    return sorted({(now + timedelta(hours=zone)).date() for zone in (-12, 0, 14)})


def days_to_ship(today: date) -> dict[date, Solution]:
    """The answer, and with it the puzzle, of each day from the first until a year from today."""
    first = min(_kept())
    days = (first + timedelta(n) for n in range((today - first).days + 367))
    return {
        day: _answer(*_kept()[day]) if day in _kept() else daily_board(day).solution for day in days
    }


@cache
def _kept() -> dict[date, list[str]]:
    lines = (files(__package__) / "daily.txt").read_text(encoding="utf-8").splitlines()
    return {date.fromisoformat(day): board for day, *board in map(str.split, lines)}


def _answer(side: str, inside: str, clues: str) -> Solution:
    """From the fields of a line. The clues' colours and numbers follow from the answer.

    `inside` is hexadecimal, with a bit for each inner corner in reading order, the lowest first.
    A clue is the count of empty cells before it, if any, and the first letter of its direction or
    `b` for blank. A grey clue has a capital.
    """
    grid = grid_of(int(side), int(side))
    corners = sum(corner for n, corner in enumerate(each(grid.inner)) if int(inside, 16) >> n & 1)
    draft, count = Draft(grid, corners, 0, 0, {}), -1
    for empty, letter in re.findall(r"(\d*)(\D)", clues):
        count += 1 + int(empty or 0)
        cell = divmod(count, grid.width)
        draft = draft.with_clues(grid.corner(cell))
        if letter.isupper():
            draft = draft.without_colour(cell)
        if direction := _DIRECTIONS.get(letter.lower()):
            draft = draft.aimed(cell, direction)
    return draft.answer()
