"""Quick solves for rare boards. Their effort rises as a draft comes closer to one."""

from dataclasses import dataclass

from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.techniques import PATTERNS, first_found
from castlewall.exact.search import Search
from castlewall.generator.draft import Draft
from castlewall.generator.quick_solve import QuickSolve, has_twin
from castlewall.logic import Position, first, settle

_LONG, _RARE = 10, 40  # the effort of one such step
_PATTERN_WORK, _SEARCH_WORK = 6, 30  # in suppositions


@dataclass(slots=True)
class FeaturedSolve(QuickSolve):
    """Tries patterns first, as the coach does. It seeks steps where the earlier ones fail."""

    technique: str = ""

    def suppose(self, draft: Draft, position: Position) -> bool:
        self.work += _PATTERN_WORK
        found = first_found(position, PATTERNS)
        for finding in found:
            finding.write_on(position)
        used = technique_of(found[0].kind).id if found else "what-if"
        self.rare_steps += used == self.technique
        self.effort += _RARE if rank(used) >= rank(self.technique) else -1
        return bool(found) or QuickSolve.suppose(self, draft, position)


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
            self.work += _SEARCH_WORK
            if Search(position.copy(), self.deadline).other_than(draft.inside):
                return False
        corner = first(position.undecided)
        position.yes |= corner & draft.inside
        position.no |= corner & ~draft.inside
        self.effort += _RARE
        self.rare_steps += 1
        return True
