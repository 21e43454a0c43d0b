"""Sets one board to a recipe: draws loops until one takes clues that meet it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.errors import PuzzleError
from castlewall.generator.arrows import draw_aiming
from castlewall.generator.clues import ClueSetter, Graded
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import TIER_NAMES
from castlewall.generator.loops import draw_loop
from castlewall.generator.recipe import Recipe
from castlewall.generator.style import draw_style, draw_symmetry, without_spare_cells
from castlewall.logic import Grade, Tier, grid_of
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import Message, listed, message

__all__ = ["Board", "Recipe", "set_board", "setter_for", "without_repeats"]

# A search ends after so many suppositions, or work like them, and so alike on every machine.
WORK_PER_CELL = 6000
_MOST_WORK = 110_000_000
_PINNING_WORK = 10_000  # a loop that is not pinned down by then is better left for another
_FEWEST_TRIES = 24  # one try at a large board can take all the work, and a few may fail by chance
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
    hardness = recipe.difficulty or recipe.tier
    dice = Dice(f"{seed} {recipe.width} {recipe.height} {hardness} {recipe.crowding}")
    grid, area = grid_of(recipe.width, recipe.height), recipe.width * recipe.height
    grey = grid.cells if recipe.technique == _ALL_GREY else 0
    work, pinned = min(WORK_PER_CELL * area, _MOST_WORK // (200 + area)), False
    seen: dict[int, Draft] = {}
    tries = 0 if recipe.is_rare or (recipe.difficulty and recipe.theme) else _FEWEST_TRIES
    while work > 0 or tries > 0:
        tries -= 1
        symmetry = recipe.symmetry or draw_symmetry(grid, recipe.theme, dice)
        style = draw_style(grid, symmetry, recipe.theme, dice, recipe.crowding)
        if recipe.technique == "whole-board":
            style = without_spare_cells(style, area)
        draft = Draft(grid, draw_loop(grid, style.shape, dice, deadline), 0, grey, {})
        setter = setter_for(recipe)(recipe, draw_aiming(draft, style, recipe.theme, dice), deadline)
        draft, stuck = setter.pin(draft, _PINNING_WORK)
        if not stuck and (found := _hardened(setter, draft, seen)):
            return Board(found.answer.puzzle, found.answer, found.grade, seed)
        work, pinned = work - area - setter.solver.work, pinned or not stuck
    raise PuzzleError(_why_not(recipe, pinned, sorted(seen)))


def _hardened(setter: ClueSetter, draft: Draft, seen: dict[int, Draft]) -> Graded | None:
    if not setter.recipe.difficulty:
        return setter.harden(draft)
    from castlewall.generator.tuning import Tuning  # the coach is slow to load

    if not setter.recipe.technique:
        return Tuning(setter, seen).tuned(setter.tidied(draft))
    featuring = setter.harden(draft)
    return featuring and Tuning(setter, seen).tuned(Draft.of(featuring.answer))


def setter_for(recipe: Recipe) -> type[ClueSetter]:
    if not recipe.technique and recipe.tier != Tier.EXPERT:
        return ClueSetter
    from castlewall.generator.coached import CoachedSetter  # the coach is slow to load

    return CoachedSetter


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


def _why_not(recipe: Recipe, pinned: bool, difficulties: list[int]) -> Message:
    if difficulties:
        return message(
            "no board of this size and kind reached difficulty {wanted}, only {others}",
            wanted=recipe.difficulty,
            others=listed(difficulties),
        )
    if recipe.difficulty and not (pinned and recipe.technique):
        return message("no board of this size and kind had one answer: try another theme or size")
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
