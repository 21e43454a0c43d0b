"""Boards that have one answer, and that deduction alone finishes."""

import secrets

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.generator.free_play import check_request
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.generator.levels import LEVELS, Level
from castlewall.generator.setting import Board, Recipe, set_board
from castlewall.logic import Tier
from castlewall.words import message

__all__ = ["LEVELS", "Board", "Level", "generate", "random_seed", "recipe_for"]


def generate(
    *,
    level: int | None = None,
    size: tuple[int, int] | None = None,
    tier: Tier | str | None = None,
    seed: int | None = None,
    grey: bool = False,
    symmetric: bool = False,
    symmetry: Symmetry | str | None = None,
    theme: Theme | str | None = None,
    technique: str | None = None,
    timeout: float | None = None,
) -> Board:
    """Deal a board of a `level` from 1 to 8, or of a `size` (width, height) and a `tier`.

    With a size, `symmetry` is "half" (as `symmetric` asks), "quarter" or "mirror"; `theme` is
    "no-numbers", "one-number", "all-numbered" or "one-axis"; and `technique` is a rule that the
    coach's solve must use. Any of these three makes the tier optional.

    Within one release, a seed gives the same board everywhere. A request that cannot be met
    raises `PuzzleError`, and one that outlasts `timeout` seconds raises `TimeoutError`.
    """
    recipe = recipe_for(level, size, tier, grey, symmetric, symmetry, theme, technique)
    return set_board(recipe, random_seed() if seed is None else seed, Deadline(timeout))


def random_seed() -> int:
    return secrets.randbelow(10**9)


def recipe_for(
    level: int | None,
    size: tuple[int, int] | None,
    tier: Tier | str | None,
    grey: bool = False,
    symmetric: bool = False,
    symmetry: Symmetry | str | None = None,
    theme: Theme | str | None = None,
    technique: str | None = None,
) -> Recipe:
    kind = symmetric or symmetry or theme or technique
    if level is None:
        if size is None or not (tier or kind):
            raise PuzzleError(message("give a level, or else both a size and a tier"))
        return check_request(
            size, tier, grey, symmetric, symmetry=symmetry, theme=theme, technique=technique
        )
    if size or tier or grey or kind:
        raise PuzzleError(
            message("a level has its own size, tier and clues: give a level or those")
        )
    if level not in range(1, len(LEVELS) + 1):
        raise PuzzleError(
            message(
                "the levels go from 1 to {last}, not {given}", last=len(LEVELS), given=repr(level)
            )
        )
    return LEVELS[level - 1].recipe
