"""Sets one board to a recipe: draw a loop, pin it down, thin the clues, and grade the result."""

from collections.abc import Iterable
from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.errors import PuzzleError
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.loops import Shape, draw_loop
from castlewall.generator.pinning import Pinning
from castlewall.generator.quick_solve import QuickSolve
from castlewall.generator.thinning import Thinning
from castlewall.logic import Climb, Grade, Tier, grid_of
from castlewall.logic.what_if import SHORT
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import message

ATTEMPTS = 10_000  # the rarest board, a 4×4 that needs a what-if, takes a few hundred


@dataclass(frozen=True, slots=True)
class Board:
    """A generated puzzle, with its one answer, its grade and the seed that dealt it."""

    puzzle: Puzzle
    solution: Solution
    grade: Grade
    seed: int


@dataclass(frozen=True, slots=True)
class Recipe:
    width: int
    height: int
    tier: Tier
    what_ifs: range = range(1)
    grey: bool = False
    symmetric: bool = False
    generous: float = 0  # the share of cells that keep a clue, needed or not


def set_board(recipe: Recipe, seed: int, deadline: Deadline = NEVER) -> Board:
    # The size is in the seed, or one seed would give two levels the same loop.
    dice = Dice(f"{seed} {recipe.width} {recipe.height} {recipe.tier} {recipe.generous}")
    for _ in range(ATTEMPTS):
        deadline.check()
        draft = _pinned(recipe, dice, deadline)
        if draft and (found := _graded(recipe, _thinned(recipe, draft, dice, deadline), deadline)):
            answer, grade = found
            return Board(answer.puzzle, answer, grade, seed)
    raise PuzzleError(
        message(
            "seed {seed} gave no such board in {attempts} attempts: try another",
            seed=seed,
            attempts=ATTEMPTS,
        )
    )


def _pinned(recipe: Recipe, dice: Dice, deadline: Deadline) -> Draft | None:
    grid, area = grid_of(recipe.width, recipe.height), recipe.width * recipe.height
    inside = draw_loop(grid, _shape(recipe, dice), dice)
    trial = QuickSolve(_lower(recipe), deadline=deadline)
    zeros = 1.0 if recipe.generous else 0.2
    pinning = Pinning(trial, dice, symmetric=recipe.symmetric, zeros=zeros)
    draft, stuck = pinning.pin(Draft(grid, inside, 0, 0, {}), tries=area)
    return None if stuck else draft


def _shape(recipe: Recipe, dice: Dice) -> Shape:
    """Proportions like those of published puzzles. A narrow board can enclose fewer cells."""
    area, narrow = recipe.width * recipe.height, min(recipe.width, recipe.height)
    off = round(area * (dice.between(0.30, 0.37) + recipe.generous / 4) + dice.between(-1.5, 1.5))
    enclosed = int(off * min(dice.between(0.36, 0.48), 0.065 * narrow) + dice.between(-0.5, 1.5))
    turns = round((area - off) * dice.between(0.52, 0.66))
    return Shape(enclosed, off - enclosed, turns, recipe.symmetric)


def _lower(recipe: Recipe) -> Tier:
    """Most of the work is done without what-ifs, which cost ten times as much."""
    return Tier.BOTTLENECK if recipe.tier == Tier.WHAT_IF else recipe.tier


def _thinned(recipe: Recipe, draft: Draft, dice: Dice, deadline: Deadline) -> list[Draft]:
    """Ever harder drafts, of which any might be the board."""
    trial = QuickSolve(_lower(recipe), deadline=deadline)
    cheap = Thinning(trial, dice, symmetric=recipe.symmetric, spare_zeros=bool(recipe.generous))
    if recipe.grey:
        draft = _last(draft, cheap.colours(draft, 1 + draft.cells.bit_count() // 4))
    draft = _last(draft, cheap.clues(draft, round(recipe.generous * recipe.width * recipe.height)))
    drafts, thinning = [draft], cheap
    if recipe.tier == Tier.WHAT_IF:
        trial = QuickSolve(Tier.WHAT_IF, recipe.what_ifs[-1] + 3, deadline=deadline)
        thinning = Thinning(trial, dice, symmetric=recipe.symmetric)
        drafts += thinning.clues(draft)
    drafts += thinning.numbers(drafts[-1], round(drafts[-1].cells.bit_count() * 0.75))
    return drafts


def _last(first: Draft, later: Iterable[Draft]) -> Draft:
    return [first, *later][-1]


def _graded(
    recipe: Recipe, drafts: list[Draft], deadline: Deadline
) -> tuple[Solution, Grade] | None:
    """The thinnest draft that is not too hard, if it is hard enough."""
    for draft in reversed(drafts):
        if recipe.grey and not draft.grey:
            break
        answer = draft.answer()
        climb = Climb.start(answer.puzzle).run(answer, deadline)
        grade = climb.grade
        too_long = any(what_if.links > SHORT for what_if in climb.what_ifs)
        if not (too_long or grade.tier == Tier.EXPERT or grade.what_ifs > recipe.what_ifs[-1]):
            wanted = grade.tier == recipe.tier and grade.what_ifs in recipe.what_ifs
            return (answer, grade) if wanted else None
    return None
