"""Boards that have one answer, and that deduction alone finishes."""

import secrets

from castlewall.deadline import Deadline
from castlewall.generator.choices import Choices
from castlewall.generator.kinds import Symmetry, Theme, half_if
from castlewall.generator.levels import LEVELS, Level
from castlewall.generator.setting import Board, set_board
from castlewall.logic import Tier

__all__ = ["LEVELS", "Board", "Choices", "Level", "generate", "random_seed"]


def generate(
    *,
    level: int | None = None,
    size: tuple[int, int] | None = None,
    tier: Tier | str | None = None,
    difficulty: int | None = None,
    seed: int | None = None,
    grey: bool = False,
    symmetric: bool = False,
    symmetry: Symmetry | str | None = None,
    theme: Theme | str | None = None,
    technique: str | None = None,
    timeout: float | None = None,
) -> Board:
    """Deal a board of a `level` from 1 to 8, or of a `size` (width, height).

    A size goes with a `difficulty` from 1 to 10, as `explain` rates it, or with a `tier`.

    With a size, `symmetry` is "half" (as `symmetric` asks), "quarter" or "mirror"; `theme` is
    "no-numbers", "one-number", "all-numbered" or "one-axis"; and `technique` is a rule that the
    coach's solve must use. Any of these three will do in place of both.

    Within one release, a seed gives the same board everywhere. A request that cannot be met
    raises `PuzzleError`, and one that outlasts `timeout` seconds raises `TimeoutError`.
    """
    symmetry = half_if(symmetric, symmetry)
    recipe = Choices(level, size, tier, grey, symmetry, theme, technique, difficulty).recipe()
    return set_board(recipe, random_seed() if seed is None else seed, Deadline(timeout))


def random_seed() -> int:
    return secrets.randbelow(10**9)
