"""Sets one board to a recipe: draws loops until one takes clues that meet it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.errors import PuzzleError
from castlewall.generator.arrows import draw_aiming
from castlewall.generator.clues import setter_for
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import TIER_NAMES
from castlewall.generator.loops import draw_loop
from castlewall.generator.recipe import Recipe
from castlewall.generator.style import draw_style, draw_symmetry, without_spare_cells
from castlewall.logic import Grade, grid_of
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import Message, message

__all__ = ["Board", "Recipe", "set_board", "without_repeats"]

# A search ends after so many suppositions, or work like them, and so alike on every machine.
WORK_PER_CELL = 6000
_MOST_WORK = 110_000_000
_ALL_GREY = "two-or-none"  # beside colours, this technique goes without saying
_FAR_SEEDS = range(1_000_003, 200 * 1_000_003, 1_000_003)


@dataclass(frozen=True, slots=True)
class Board:
    """A generated puzzle, with its one answer, its grade and the seed that dealt it."""

    puzzle: Puzzle
    solution: Solution
    grade: Grade
    seed: int


def set_board(recipe: Recipe, seed: int, deadline: Deadline = NEVER) -> Board:
    # The size is in the seed, or one seed would give two levels the same loop.
    dice = Dice(f"{seed} {recipe.width} {recipe.height} {recipe.tier} {recipe.crowding}")
    grid, area = grid_of(recipe.width, recipe.height), recipe.width * recipe.height
    grey = grid.cells if recipe.technique == _ALL_GREY else 0
    work, pinned = min(WORK_PER_CELL * area, _MOST_WORK // (200 + area)), False
    while work > 0:
        symmetry = recipe.symmetry or draw_symmetry(grid, recipe.theme, dice)
        style = draw_style(grid, symmetry, recipe.theme, dice, recipe.crowding)
        if recipe.technique == "whole-board":
            style = without_spare_cells(style, area)
        draft = Draft(grid, draw_loop(grid, style.shape, dice, deadline), 0, grey, {})
        setter = setter_for(recipe)(recipe, draw_aiming(draft, style, recipe.theme, dice), deadline)
        draft, stuck = setter.pin(draft)
        if not stuck and (found := setter.harden(draft)):
            return Board(found.answer.puzzle, found.answer, found.grade, seed)
        work, pinned = work - area - setter.solver.work, pinned or not stuck
    raise PuzzleError(_why_not(recipe, pinned))


def without_repeats(
    boards: Iterable[Board], recipe: Recipe, deadline: Deadline = NEVER
) -> Iterator[Board]:
    """A repeat is dealt again from far seeds, until that fails: small sizes have few boards."""
    seen: set[Puzzle] = set()
    used_up = False
    for board in boards:
        if board.puzzle in seen and not used_up:
            others = (set_board(recipe, board.seed + far, deadline) for far in _FAR_SEEDS)
            board = next((other for other in others if other.puzzle not in seen), board)
            used_up = board.puzzle in seen
        seen.add(board.puzzle)
        yield board


def _why_not(recipe: Recipe, pinned: bool) -> Message:
    if not pinned:
        return message(
            "no clues of this kind gave a board one answer: try a higher tier or another theme"
        )
    if recipe.technique:
        return message(
            "no board that was tried called for this technique: try a larger size, or no theme"
        )
    return message(
        "no board of this size and kind reached the {tier} tier: try a lower one or a larger size",
        tier=TIER_NAMES[recipe.tier],
    )
