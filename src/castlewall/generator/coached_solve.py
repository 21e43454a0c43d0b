"""Quick solves for rare boards. Their effort rises as a draft comes closer to one."""

from dataclasses import dataclass

from castlewall.coach.catalogue import rank
from castlewall.coach.techniques import PATTERNS, first_found
from castlewall.generator.draft import Draft
from castlewall.generator.quick_solve import QuickSolve, has_twin
from castlewall.logic import Position, first, settle

_LONG, _RARE = 10, 40  # the effort of one such step
_PATTERN_WORK, _SEARCH_WORK = 6, 30  # in suppositions


@dataclass(slots=True)
class FeaturedSolve(QuickSolve):
    """Uses the coach's patterns, in its order, as far as one technique."""

    technique: str = ""

    def suppose(self, draft: Draft, position: Position) -> bool:
        last = rank(self.technique)
        self.work += _PATTERN_WORK
        # No finder comes later among the patterns than its technique does in the catalogue.
        found = first_found(position, PATTERNS[: last - rank("early-loop") + 1])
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
        if has_twin(draft, position.undecided):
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
