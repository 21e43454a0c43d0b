"""The difficulties that boards of a size can have, and where the search for one starts."""

from dataclasses import replace
from math import isqrt

from castlewall.errors import PuzzleError
from castlewall.generator.kinds import Theme
from castlewall.generator.recipe import Recipe
from castlewall.logic import Tier
from castlewall.words import message

DIFFICULTIES = range(1, 11)
WITHOUT_NUMBERS = range(1, 4)  # at any size: it is counting that makes a board hard

# What is found reliably, for each difficulty from 1. `benchmarks.difficulties --edges` checks it.
_MOST_CELLS = (64, 170, 300)  # on a larger board, too many steps are hard to spot
_FEWEST_CELLS = (0, 0, 0, 36, 48, 60, 64, 64, 90, 100)


def offered(width: int, height: int) -> range:
    too_easy = sum(width * height > most for most in _MOST_CELLS)
    return DIFFICULTIES[too_easy : sum(width * height >= fewest for fewest in _FEWEST_CELLS)]


def least_with(technique: str) -> int:
    """One use of it makes a board about so hard."""
    from castlewall.coach import TECHNIQUES  # slow to load

    return max(DIFFICULTIES[0], round(TECHNIQUES[technique].effort - 0.4))


def offered_for(recipe: Recipe) -> range:
    """By its size and kind. widgets/recipe.js in the client has the same rule."""
    plain = recipe.theme != Theme.NO_NUMBERS
    usual = offered(recipe.width, recipe.height) if plain else WITHOUT_NUMBERS
    least = max(usual[0], least_with(recipe.technique) if recipe.technique else 0)
    return range(least, max(least, usual[-1]) + 1)


def check_difficulty(difficulty: int) -> None:
    if difficulty not in DIFFICULTIES:
        raise PuzzleError(
            message(
                "a difficulty is a whole number from 1 to 10, not {given}", given=repr(difficulty)
            )
        )


def above_plain(recipe: Recipe, difficulty: int) -> int:
    """By how much it exceeds that of direct steps alone, which grows with the rays to count."""
    counting = 0 if recipe.theme == Theme.NO_NUMBERS else isqrt(recipe.width * recipe.height) // 5
    return difficulty - 1 - counting


def tuned_to(recipe: Recipe, difficulty: int) -> Recipe:
    """With the tier and the crowding to start from, unless a technique brings its own."""
    recipe = replace(recipe, difficulty=difficulty)
    if recipe.technique:
        return recipe
    above = above_plain(recipe, difficulty)
    return replace(
        recipe,
        tier=Tier.BOTTLENECK if above > 0 else Tier.DIRECT,
        crowding=1.2 if above < 0 else 1 if above < 3 else 0.8,
    )
