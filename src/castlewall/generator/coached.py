"""Sets the boards that only the coach can judge: with a featured technique, or for experts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from castlewall.coach import TECHNIQUES, Outcome
from castlewall.coach.catalogue import patterns, rank
from castlewall.coach.folding import folded
from castlewall.coach.narration import narrate
from castlewall.coach.rating import rating_of
from castlewall.coach.solving import Reasoned, reasoned
from castlewall.coach.techniques.plain import first_found
from castlewall.generator.clues import ClueSetter, Graded
from castlewall.generator.draft import Draft
from castlewall.generator.quick_solve import QuickSolve, has_twin
from castlewall.logic import Position, Tier, first, settle
from castlewall.puzzle import Puzzle, Solution

_LONG, _RARE = 10, 40  # the effort of one such step
_PATTERN_WORK, _SEARCH_WORK = 6, 30  # in suppositions


class CoachedSetter(ClueSetter):
    def _solver(self) -> QuickSolve:
        tier, technique = self.recipe.tier, self.recipe.technique
        if tier == Tier.EXPERT:
            return ExpertSolve(tier, self.deadline)
        if technique and TECHNIQUES[technique].tier == Tier.WHAT_IF:
            return FeaturedSolve(tier, self.deadline, technique=technique)
        return super()._solver()

    def harden(self, draft: Draft) -> Graded | None:
        """A draft that calls for a pattern is rare, and worth more clues if it then sticks."""
        solver = self.solver
        if not isinstance(solver, FeaturedSolve):
            return super().harden(draft)
        for _ in self._ever_harder(self.tidied(draft)):
            if solver.promising:
                promising, stuck = self.pinning.pin(solver.promising, self.area // 10)
                solver.promising = None
                if not stuck and (found := self._judged(promising)[0]):
                    return found
        return None

    def _passes(self) -> list[Callable[[Draft], Iterator[Draft]]]:
        if self.recipe.technique == "whole-board":  # every clue must stay
            return [self.thinning.arrows, self.thinning.bends] * 2
        return super()._passes()

    def _seems_hard_enough(self) -> bool:
        if self.recipe.tier == Tier.EXPERT:
            return self.solver.rare_steps > 0
        return super()._seems_hard_enough()

    def _is_of_the_kind(self, draft: Draft, answer: Solution) -> bool:
        """The coach must get to the end with no search, by a step of any featured technique."""
        if not super()._is_of_the_kind(draft, answer):
            return False
        puzzle, technique = answer.puzzle, self.recipe.technique
        solve = reasoned(puzzle, self.deadline, "what-if-deep")
        self.deadline.check()  # a solve that was cut short must not decide the board
        self.solver.work += self.area * (20 if self.recipe.tier == Tier.EXPERT else 2)
        rating = rating_of(solve) if solve.outcome == Outcome.SOLVED else None
        if not rating or rating.difficulty < self.recipe.least_difficulty:
            return False
        return not technique or features(puzzle, solve, technique)


def features(puzzle: Puzzle, solve: Reasoned, technique: str) -> bool:
    """Whether the coach tells a step of it."""
    steps = narrate(Position.blank(puzzle), solve.findings, folded)
    return any(step.rule == technique for step in steps)


@dataclass(slots=True)
class FeaturedSolve(QuickSolve):
    """Uses the coach's patterns, in its order, as far as one technique."""

    technique: str = ""
    promising: Draft | None = None  # the latest to call for it, even if it stuck afterwards

    def suppose(self, draft: Draft, position: Position) -> bool:
        last = rank(self.technique)
        self.work += _PATTERN_WORK
        found = first_found(position, patterns(up_to=self.technique))
        if found and rank(found[0].kind) <= last:
            for finding in found:
                finding.write_on(position)
            featured = rank(found[0].kind) == last
        elif self.technique == "what-if" or self.rare_steps:
            if not QuickSolve.suppose(self, draft, position):
                return False
            featured = not self.rare_steps
        else:
            return False
        if featured:
            self.rare_steps, self.promising = self.rare_steps + 1, draft
        return True


@dataclass(slots=True)
class ExpertSolve(QuickSolve):
    """Where the ladder sticks on a draft with one answer, it peeks at that, and goes on."""

    def suppose(self, draft: Draft, position: Position) -> bool:
        if QuickSolve.suppose(self, draft, position):
            return True
        if has_twin(draft, position):
            return False
        if self.refute(draft, position, lambda trial: bool(settle(trial).clash)):
            self.effort += _LONG
            return True
        if not self.rare_steps:
            from castlewall.exact.search import Search  # slow to load, and seldom needed

            self.work += _SEARCH_WORK
            if Search(position.copy(), self.deadline).other_than(draft.inside):
                return False
        corner = first(position.undecided)
        position.yes |= corner & draft.inside
        position.no |= corner & ~draft.inside
        self.effort += _RARE
        self.rare_steps += 1
        return True
