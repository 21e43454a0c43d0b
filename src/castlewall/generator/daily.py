"""The board of the day: gentle on Monday, and harder through the week."""

from datetime import date

from castlewall.generator.kinds import Symmetry
from castlewall.generator.setting import Board, Recipe, set_board
from castlewall.logic import Tier

WEEK = (
    Recipe(6, 6, Tier.DIRECT),
    Recipe(7, 7, Tier.DIRECT, symmetry=Symmetry.HALF),
    Recipe(8, 8, Tier.BOTTLENECK),
    Recipe(9, 9, Tier.BOTTLENECK, grey=True),
    Recipe(9, 9, Tier.WHAT_IF, range(1, 4)),
    Recipe(10, 10, Tier.WHAT_IF, range(4, 8), symmetry=Symmetry.HALF),
    Recipe(10, 10, Tier.WHAT_IF, range(8, 21), grey=True),
)


def daily_board(day: date) -> Board:
    return set_board(WEEK[day.weekday()], int(f"{day:%Y%m%d}"))
