"""Fresh boards, each stopped at a point where one technique is the way on.

The generator deals a board that features the technique. For the rarest that takes too long in a
browser, so we keep some boards that need them, and walk away from one, a change at a time, for as
long as the need stays.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from castlewall.coach import TECHNIQUES, Nudge, Sheet
from castlewall.coach.techniques.early_loop import loose_ends
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.generator import Choices, random_seed
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.setting import Recipe, set_board
from castlewall.logic import Position, Tier, each
from castlewall.puzzle import (
    ORIENTATIONS,
    Cell,
    Direction,
    Link,
    Orientation,
    Puzzle,
    Solution,
    link,
)
from castlewall.rules import check
from castlewall.teaching.accepted import accepted
from castlewall.teaching.drill_starts import starts
from castlewall.teaching.exercises import Exercise, exercises, hard_steps, twice_for_patterns, uses
from castlewall.words import message

DEEP, NESTED = "what-if-deep", "what-if-nested"
BOARDS = 500
_WALKS, _NESTED_WALKS = 12, 4  # from a board for the deep what-if, about half get nowhere
_DEEP_BOARDS = 16


@dataclass(frozen=True, slots=True)
class Drill:
    answer: Solution
    position: Sheet
    nudge: Nudge  # the step; its target is the wall that the coach would draw
    accepted: tuple[Link, ...]  # that, and all other wall that the technique gives
    start: Cell  # an end of the target, from which to draw it
    seed: int | None = None

    @classmethod
    def of(
        cls, answer: Solution, technique: str, exercise: Exercise, seed: int | None = None
    ) -> "Drill":
        """In the current language."""
        grid, nudge = exercise.start.grid, exercise.nudge
        given = accepted(exercise.start, technique, grid.of_links(answer.links))
        links = grid.links_in(given | grid.of_links(nudge.target.walls))
        return cls(answer, exercise.position, nudge, tuple(links), _start(exercise), seed)


def _start(exercise: Exercise) -> Cell:
    """A loose end if there is one: best of all, the one that the step itself sets out from."""
    grid, proof = exercise.start.grid, exercise.proof
    walls = [one for one in proof if one.yes & grid.links]
    ends = loose_ends(Position.blank(exercise.start.puzzle).supposing(sum(w.yes for w in walls), 0))
    ends = ends or grid.cells_of_links(walls[0].yes)
    loose = ends & loose_ends(exercise.start)
    named = loose & sum(map(grid.corner, walls[0].cells))
    return grid.corners_in(named or loose or ends)[0]


def drill(technique: str, seed: int | None = None, timeout: float | None = None) -> Drill:
    if technique not in TECHNIQUES:
        raise PuzzleError(message("there is no technique called {name}", name=repr(technique)))
    seed, deadline = random_seed() if seed is None else seed, Deadline(timeout)
    dice = Dice(f"{seed} {technique}")
    direct = TECHNIQUES[technique].tier == Tier.DIRECT
    boards = _walked if TECHNIQUES[technique].drills.changes else _dealt
    answers = boards(technique, dice, deadline)
    if technique == NESTED:  # its own boards seldom survive a change of their wall
        for answer in islice(_walked(DEEP, dice, deadline), _DEEP_BOARDS):
            shortcut = twice_for_patterns(answer, deadline)
            for exercise in exercises(answer.puzzle, technique, deadline, [shortcut]):
                return Drill.of(answer, technique, exercise, seed)
    for answer in answers:
        every = exercises(answer.puzzle, technique, deadline)
        if found := list(islice(every, 9 if direct else 1)):
            return Drill.of(answer, technique, dice.pick(found), seed)
    raise PuzzleError(
        message("seed {seed} gave no drill of this technique: try another", seed=seed)
    )


def _dealt(technique: str, dice: Dice, deadline: Deadline) -> Iterator[Solution]:
    """Any easy board has the direct techniques."""
    for _ in range(BOARDS):
        side, seed = dice.pick((5, 6)), int(dice.between(0, 2**32))
        recipe = Recipe(side, side, Tier.DIRECT)
        if (taught := TECHNIQUES[technique]).tier != Tier.DIRECT:
            recipe = Choices(size=(taught.drills.side,) * 2, technique=technique).recipe()
        with suppress(PuzzleError):
            yield set_board(recipe, seed, deadline).solution


def _walked(technique: str, dice: Dice, deadline: Deadline) -> Iterator[Solution]:
    """Boards with a new wall, the furthest first. Failing those, a kept one, which never fails."""
    for _ in range(_NESTED_WALKS if technique == NESTED else _WALKS):
        start = _turned(dice.pick(starts(technique)), dice.pick(ORIENTATIONS))
        walk = _walk(start, technique, dice, deadline)
        yield from (answer for answer in reversed(walk) if answer.links != start.links)
    yield dice.pick(starts(technique))


def _walk(start: Solution, technique: str, dice: Dice, deadline: Deadline) -> list[Solution]:
    walk = [start]
    draft = Draft.of(walk[0])
    changes, tried = TECHNIQUES[technique].drills.changes, {walk[0]}
    for number in range(changes):
        deadline.check()
        # A learner would know a kept board by its wall, so that moves first.
        if not walk[1:] and number < changes // 2:
            other = _bent(draft, dice)
        elif draft.grey and dice.roll() < 0.2:
            other = _coloured(draft, dice)
        else:
            other = changed(draft, dice)
        answer = other.answer()
        # Left to chance, clues pile up, as one more seldom spoils a board.
        crowded = len(answer.puzzle.clues) > len(start.puzzle.clues) + 1
        if crowded or answer in tried or (walk[1:] and answer.links == walk[0].links):
            continue
        tried.add(answer)
        if uses(hard_steps(answer.puzzle, technique, deadline) or (), technique):
            draft = other
            walk.append(answer)
    return walk


def _turned(answer: Solution, way: Orientation) -> Solution:
    size = answer.puzzle.width, answer.puzzle.height
    links = (link(way.cell(a, *size), way.cell(b, *size)) for a, b in answer.links)
    return Solution.from_links(way.puzzle(answer.puzzle), links)


def changed(draft: Draft, dice: Dice) -> Draft:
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


def _coloured(draft: Draft, dice: Dice) -> Draft:
    """Grey clues make a board hard, but are one more thing for a learner to think about."""
    return replace(draft, grey=draft.grey ^ dice.pick(list(each(draft.grey))))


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
