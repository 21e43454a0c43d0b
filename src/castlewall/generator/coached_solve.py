"""Quick solves that use the coach's own techniques: to feature one, or to pass the ladder."""

from dataclasses import dataclass

from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.finding import Finding
from castlewall.coach.last_resorts import LastResorts
from castlewall.coach.techniques import PATTERNS, first_found
from castlewall.generator.draft import Draft
from castlewall.generator.quick_solve import QuickSolve, has_twin
from castlewall.logic import Position, first, settle

_LONG, _PATTERN, _DEEP, _NESTED = 10, 40, 60, 200  # the effort of one such step
_PATTERNS_IN_A_CHAIN = 3
_PATTERN_WORK = 6  # in suppositions


@dataclass(slots=True)
class FeaturedSolve(QuickSolve):
    """Tries patterns first, as the coach does. Its effort rises as the earlier ones fail."""

    technique: str = ""

    def suppose(self, draft: Draft, position: Position) -> bool:
        self.work += _PATTERN_WORK
        found = _use_pattern(position)
        used = technique_of(found.kind).id if found else "what-if"
        self.rare_steps += used == self.technique
        self.effort += _PATTERN if rank(used) >= rank(self.technique) else -1
        return bool(found) or QuickSolve.suppose(self, draft, position)


@dataclass(slots=True)
class ExpertSolve(QuickSolve):
    nested: bool = False  # whether to bet that a what-if inside another finds what these do not

    def suppose(self, draft: Draft, position: Position) -> bool:
        if QuickSolve.suppose(self, draft, position):
            return True
        self.work += 5 * _PATTERN_WORK
        if (
            has_twin(draft, position.undecided)
            or len(LastResorts(self.deadline).answers(position) or ()) > 1
        ):
            return False
        if self.refute(draft, position, lambda trial: bool(settle(trial).clash)):
            self.effort += _LONG
            return True
        if _use_pattern(position):
            self.effort += _PATTERN
        elif self.refute(draft, position, self._breaks_with_patterns):
            self.effort += _DEEP
        elif self.nested:
            corner = first(position.undecided)
            position.yes |= corner & draft.inside
            position.no |= corner & ~draft.inside
            self.effort += _NESTED
        else:
            return False
        self.rare_steps += 1
        return True

    def _breaks_with_patterns(self, trial: Position) -> bool:
        left = trial.grid.across if self.nested else _PATTERNS_IN_A_CHAIN
        while not settle(trial).clash and left and _use_pattern(trial):
            left -= 1
            self.work += _PATTERN_WORK
        return bool(trial.clash)


def _use_pattern(position: Position) -> Finding | None:
    found = first_found(position, PATTERNS)
    for finding in found:
        finding.write_on(position)
    return found[0] if found else None
