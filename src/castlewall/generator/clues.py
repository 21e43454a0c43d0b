"""Sets the clues for one loop: lays them out, pins the loop down, and makes it hard enough."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from castlewall.deadline import Deadline
from castlewall.generator.arrows import Aiming
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import Theme, mates_of
from castlewall.generator.layout import laid_out
from castlewall.generator.pinning import Pinning
from castlewall.generator.quick_solve import QuickSolve
from castlewall.generator.recipe import Recipe
from castlewall.generator.thinning import Thinning
from castlewall.logic import Climb, Grade, Places, Tier, grid_of
from castlewall.logic.what_if import SHORT
from castlewall.puzzle import Solution

_REPAIRS = 900  # divided by the area: each costs more on a large board
_SUBTLETY = 0.35  # for each what-if past the first that is wanted in a hundred cells
_QUICK_SHARE = 0.75  # of the grader's what-ifs: it takes the shortest, and so takes more
_LONG_ROUNDS = 4  # of changes, for a board that is hard to find


class Graded(NamedTuple):
    answer: Solution
    grade: Grade

    @classmethod
    def of(cls, draft: Draft, deadline: Deadline) -> "Graded":
        answer = draft.answer()
        return cls(answer, Climb.start(answer.puzzle).run(answer, deadline).grade)


class ClueSetter:
    def __init__(
        self,
        recipe: Recipe,
        aiming: Aiming,
        deadline: Deadline,
        *,
        reshape: bool = True,
        locked: int = 0,
    ) -> None:
        self.recipe, self.deadline = recipe, deadline
        self.style, self.dice, self.area = aiming.style, aiming.dice, recipe.width * recipe.height
        self.solver = self._solver()
        self.wanted = self._wanted()
        subtlety = _SUBTLETY * (3 if recipe.is_rare else max(0, self.wanted - 1)) * 100 / self.area
        if recipe.what_ifs[0] > 1:  # many are promised, and an easy draft is time lost
            subtlety *= 8
        self.aiming = aiming = replace(aiming, subtlety=subtlety)
        mates = mates_of(grid_of(recipe.width, recipe.height), self.style.shape.symmetry)
        self.pinning = Pinning(self.solver, aiming, mates, self.dice, reshape, locked)
        self.thinning = Thinning(self.pinning)

    def _solver(self) -> QuickSolve:
        links = 2 * self.area if self.recipe.lenient else SHORT
        return QuickSolve(self.recipe.tier, self.deadline, links, self.recipe.what_ifs[-1])

    def pin(self, draft: Draft, most_work: float = math.inf) -> tuple[Draft, Places]:
        """The draft with enough clues, or the best that was found and where deduction sticks."""
        draft = laid_out(draft, self.style, self.pinning.mates, self.dice)
        return self.pinning.pin(draft, self.area // 2, most_work)

    def harden(self, draft: Draft) -> Graded | None:
        """The first of ever harder drafts that meets the recipe."""
        solver, judged = self.solver, -1
        for harder in self._ever_harder(self.tidied(draft)):
            if solver.effort <= judged or not self._seems_hard_enough():
                continue
            judged = solver.effort
            found, too_hard = self._judged(harder)
            if found or too_hard:
                return found
        return None

    def as_it_is(self, draft: Draft) -> Graded | None:
        """A draft that meets the recipe already."""
        return None if self.solver.unsettled(draft) else self._judged(draft)[0]

    def _judged(self, draft: Draft) -> tuple[Graded | None, bool]:
        """The board, if the real grader agrees, and whether it is too hard."""
        answer = draft.answer()
        climb = Climb.start(answer.puzzle).run(answer, self.deadline)
        if self._is_too_hard(climb):
            return None, True
        met = self.recipe.is_met_by(climb.grade) and self._is_of_the_kind(draft, answer)
        return Graded(answer, climb.grade) if met else None, False

    def _wanted(self) -> int:
        """How many what-ifs to aim for. Most published puzzles have a few, and some have many."""
        allowed, roll = self.recipe.what_ifs, self.dice.roll()
        spread = self.area / 12 if allowed[0] == 1 else 0
        return min(allowed[-1], allowed[0] + int(spread * roll * roll))

    def tidied(self, draft: Draft) -> Draft:
        style, thinning = self.style, self.thinning
        if not style.even:
            # Levels, which set their own crowding, must be quick, and rare boards take long enough.
            repairs = (
                0 if self.recipe.crowding != 1 or self.recipe.is_rare else _REPAIRS // self.area
            )
            draft = _last(draft, thinning.clues(draft, style.clues, repairs))
        draft = self.aiming.numbered(draft, self.pinning.locked)
        if self.recipe.grey:
            draft = _last(draft, thinning.colours(draft, 1 + draft.cells.bit_count() // 4))
        draft = _last(draft, thinning.numbers(draft, self._numbers(draft)))
        if self.recipe.tier < Tier.WHAT_IF and self.recipe.crowding <= 1:
            draft = _last(draft, thinning.arrows(draft))
        return draft

    def _ever_harder(self, draft: Draft) -> Iterator[Draft]:
        """After each, the solver's counts are those of that draft."""
        self.solver.unsettled(draft)
        yield draft
        for change in self._passes():
            for changed in change(draft):
                yield (draft := changed)

    def _passes(self) -> list[Callable[[Draft], Iterator[Draft]]]:
        """What spoils the looks least comes first."""
        recipe, thinning = self.recipe, self.thinning
        arrows, clues, bends = thinning.arrows, thinning.clues, thinning.bends
        # Turned arrows alone seldom give many what-ifs.
        if recipe.what_ifs[0] > 1:
            return [clues, arrows]
        passes: list[Callable[[Draft], Iterator[Draft]]] = [arrows, arrows, clues, arrows]
        if recipe.theme != Theme.ALL_NUMBERED:
            share = 0 if recipe.lenient else 0.7
            passes.append(lambda draft: thinning.numbers(draft, int(self._numbers(draft) * share)))
        if recipe.lenient or (recipe.grey and recipe.theme == Theme.NO_NUMBERS):
            passes.append(lambda draft: thinning.colours(draft, self.area))
        if recipe.lenient or (
            recipe.is_rare and (recipe.tier == Tier.EXPERT or not recipe.technique)
        ):
            passes += [bends, arrows, clues, arrows] * _LONG_ROUNDS
        return passes

    def _numbers(self, draft: Draft) -> int:
        return max(2, round(self.style.numbered * draft.cells.bit_count()))

    def _seems_hard_enough(self) -> bool:
        if self.recipe.or_easier or self.recipe.tier == Tier.DIRECT:
            return True
        return self.solver.effort > 0 and self.solver.what_ifs >= _QUICK_SHARE * self.wanted

    def _is_too_hard(self, climb: Climb) -> bool:
        recipe = self.recipe
        if recipe.tier == Tier.EXPERT:
            return False
        too_long = not (recipe.lenient or recipe.technique) and any(
            what_if.links > SHORT for what_if in climb.what_ifs
        )
        return too_long or recipe.is_exceeded_by(climb.grade)

    def _is_of_the_kind(self, draft: Draft, answer: Solution) -> bool:
        return self.keeps_the_kind(draft)

    def keeps_the_kind(self, draft: Draft) -> bool:
        recipe = self.recipe
        if recipe.grey and not draft.grey & draft.cells:
            return False
        if recipe.theme in (Theme.ONE_NUMBER, Theme.ONE_AXIS) and len(draft.arrows) < 2:
            return False
        return not (recipe.theme == Theme.ALL_NUMBERED and draft.blank)


def _last(first: Draft, later: Iterable[Draft]) -> Draft:
    return [first, *later][-1]
