"""Fresh boards, each stopped at a point where one technique is the way on.

Ordinary boards seldom call for the rarer techniques. So a board is changed one clue at a time,
for as long as the techniques up to the wanted one still finish it, until it needs that one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from castlewall.coach import TECHNIQUES, Nudge, Sheet
from castlewall.coach.catalogue import rank
from castlewall.coach.exercises import exercises, techniques_used
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.generator import random_seed
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.setting import Recipe, set_board
from castlewall.logic import Tier, each, opening
from castlewall.puzzle import Direction, Puzzle, Solution
from castlewall.rules import check

BOARDS = 200
CHANGES = 150  # to each board


@dataclass(frozen=True, slots=True)
class Drill:
    answer: Solution
    position: Sheet
    nudge: Nudge  # the step; its target is the wall to draw
    seed: int


def drill(technique: str, seed: int | None = None, timeout: float | None = None) -> Drill:
    if technique not in TECHNIQUES:
        raise PuzzleError(f"there is no technique called {technique!r}")
    seed, deadline = random_seed() if seed is None else seed, Deadline(timeout)
    dice = Dice(f"{seed} {technique}")
    for answer in _boards(technique, dice, deadline):
        if found := list(exercises(answer.puzzle, technique, deadline)):
            return Drill(answer, *dice.pick(found), seed)
    raise PuzzleError(f"seed {seed} gave no drill of this technique: try another")


def _boards(technique: str, dice: Dice, deadline: Deadline) -> Iterator[Solution]:
    tier = TECHNIQUES[technique].tier
    side = 6 if tier in (Tier.DIRECT, Tier.BOTTLENECK) else 7
    for _ in range(BOARDS):
        seed = int(dice.between(0, 2**32))
        answer = set_board(Recipe(side, side, Tier.DIRECT), seed, deadline).solution
        if tier == Tier.DIRECT:
            yield answer
            continue
        draft, hardness = Draft.of(answer), 0
        for _ in range(CHANGES):
            deadline.check()
            changed = _changed(draft, dice)
            used = techniques_used(opening(changed.answer().puzzle), technique, deadline)
            if used is None:
                continue
            if technique in used:
                yield changed.answer()
            score = sum(rank(one) > rank("early-loop") for one in used)
            if score >= hardness or dice.roll() < 0.2:
                draft, hardness = changed, score


def _changed(draft: Draft, dice: Dice) -> Draft:
    """With the wall moved round one corner, or a clue taken away, put in, aimed or made grey."""
    grid, roll = draft.grid, dice.roll()
    if roll < 0.3:
        return _bent(draft, dice)
    if roll < 0.7 and draft.cells:
        cell = dice.pick(grid.corners_in(draft.cells))
        grey = roll < 0.33 and cell in draft.arrows
        return draft.without_colour(cell) if grey else draft.without(grid.corner(cell))
    cell = dice.pick(grid.corners_in(grid.cells & ~grid.cells_of_links(draft.walls)))
    aims = [way for way in Direction if draft.number(cell, way)] or list(Direction)
    return replace(draft, cells=draft.cells | grid.corner(cell)).aimed(cell, dice.pick(aims))


def _bent(draft: Draft, dice: Dice) -> Draft:
    grid = draft.grid
    for corner in dice.shuffled(each(grid.corners_of_links(draft.walls) & grid.inner)):
        bent = replace(draft, inside=draft.inside ^ corner)
        taken = grid.cells_of_links(bent.walls)
        if taken != grid.cells and not check(
            Puzzle(grid.width, grid.height, {}), grid.links_in(bent.walls)
        ):
            return bent.without(taken)
    return draft
