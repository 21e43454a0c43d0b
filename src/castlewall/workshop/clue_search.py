"""One go at finishing a draft, with the generator's pinning and thinning."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from castlewall.deadline import Deadline
from castlewall.exact.search import Search
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.pinning import Pinning
from castlewall.generator.quick_solve import QuickSolve
from castlewall.generator.thinning import Thinning
from castlewall.logic import Climb, Grade, Places, Tier
from castlewall.puzzle import Solution
from castlewall.workshop.obstacles import FinishError, stuck_at, too_easy

_THINNING_SHARE = 0.7  # of the time that is left: grading needs the rest
_NUMBERED = 0.75  # the share of clues that keep their numbers, where the tier allows


@dataclass(frozen=True, slots=True)
class ClueSearch:
    locked: Draft  # the loop, with the locked clues alone
    tier: Tier
    reshape: bool  # whether the loop may move
    dice: Dice
    deadline: Deadline

    def run(self, start: Draft) -> tuple[Solution, Grade] | FinishError:
        """Pin the loop down with the weakest trial that can, and thin with ever stronger ones."""
        draft, tries = start, 2 * start.grid.cells.bit_count()
        trials = self._trials()
        while trials:
            pinning = Pinning(trials[0], self.dice, self.reshape, self.locked.cells)
            draft, stuck = pinning.pin(draft, tries)
            if not stuck:
                return self._thinned_to_tier(draft, trials, start.cells)
            trials, tries = trials[1:], tries // 4
        return stuck_at(draft, stuck, self.tier)

    def _trials(self) -> list[QuickSolve]:
        cheap = Tier.DIRECT if self.tier == Tier.DIRECT else Tier.BOTTLENECK
        weakest = _LockedSolve(cheap, deadline=self.deadline, locked=self.locked)
        own = replace(weakest, tier=self.tier)
        if self.tier == Tier.WHAT_IF:
            # Long what-ifs are no fun, and come in only where short ones will not do.
            return [weakest, own, replace(own, links=self.locked.grid.links.bit_count())]
        return [weakest, own] if self.tier == Tier.EXPERT else [weakest]

    def _thinned_to_tier(
        self, draft: Draft, trials: list[QuickSolve], given: int
    ) -> tuple[Solution, Grade] | FinishError:
        """Our own clues go before those that the setter has given."""
        hurry = Deadline(self.deadline.remaining * _THINNING_SHARE)
        for trial in trials:
            ours = Thinning(replace(trial, deadline=hurry), self.dice, given)
            unlocked = replace(ours, locked=self.locked.cells)
            draft = _last(draft, ours.clues(draft))
            if given != self.locked.cells:
                draft = _last(draft, unlocked.clues(draft))
            if trial.tier == self.tier:
                break
        draft = _last(draft, ours.numbers(draft, round(_NUMBERED * draft.cells.bit_count())))
        if found := self._graded(draft):
            return found
        # Too easy so far, so take away every number that can go, and then every colour.
        draft = _last(draft, unlocked.numbers(draft))
        greyer = unlocked.colours(draft, draft.cells.bit_count())
        found = self._graded(draft) or self._graded(_last(draft, greyer))
        return found or too_easy(self.tier)

    def _graded(self, draft: Draft) -> tuple[Solution, Grade] | None:
        answer = draft.answer()
        grade = Climb.start(answer.puzzle).run(answer, self.deadline).grade
        return (answer, grade) if grade.tier == self.tier else None


def _last(draft: Draft, thinner: Iterable[Draft]) -> Draft:
    """The thinnest draft, or the one that has been reached when the time is up."""
    drafts = [draft]
    with suppress(TimeoutError):
        drafts.extend(thinner)
    return drafts[-1]


@dataclass(frozen=True)
class _LockedSolve(QuickSolve):
    """The generator's quick solve, which also keeps to locked clues and knows the expert tier."""

    locked: Draft = field(kw_only=True)

    def unsettled(self, draft: Draft, goal: Places = -1) -> Places:
        self.deadline.check()
        if draft.inside != self.locked.inside and not self._keeps_locked(draft):
            return draft.grid.everything
        if self.tier != Tier.EXPERT:
            return super().unsettled(draft, goal)
        twin = Search(draft.opening(), self.deadline).other_than(draft.inside)
        return twin and (twin ^ draft.inside) | draft.grid.wall_round(twin ^ draft.inside)

    def _keeps_locked(self, draft: Draft) -> bool:
        """A draft's clues follow its loop, so moving the loop may change a locked one."""
        locked = self.locked
        moved = (draft.inside ^ locked.inside) & draft.grid.corners_of_cells(locked.cells)
        return not moved and all(
            draft.number(*aim) == locked.number(*aim) for aim in locked.arrows.items()
        )
