"""Brings a draft with one answer to a difficulty, a few small changes at a time.

Only the coach can say how hard a board is, so it rates the draft after each few, and they are
kept if they came closer. What the direct steps leave open is a quick hint of which will.
"""

from dataclasses import dataclass

from castlewall.coach import Outcome, Rating
from castlewall.coach.rating import rating_of
from castlewall.coach.solving import reasoned
from castlewall.exact.search import Search
from castlewall.generator.clues import ClueSetter, Graded
from castlewall.generator.coached import features
from castlewall.generator.difficulties import above_plain
from castlewall.generator.draft import Draft
from castlewall.generator.quick_solve import has_twin
from castlewall.generator.tweaks import Tweaks
from castlewall.logic import Position, settle

_DEEP = "what-if-deep"
_PATIENCE, _PROGRESS = 7, 0.15  # so many ratings in a row that come no closer by that much
_DETOUR = 0.4  # of effort: a few changes often lose a little before the next gain much
_CELLS_PER_CHANGE = 9  # for each step of difficulty that is still to go
_MOST_CHANGES = 70  # a large board that is far too hard takes the coach very long
_TRIES_PER_CHANGE = 5
_HARDEST_FROM, _DEEP_FROM = 4, 5  # above a plain board. Below, a deep what-if would overshoot
# In suppositions, for each cell:
_RATING_WORK, _WHAT_IF_WORK, _SEARCH_WORK = 2, 1, 0.2


@dataclass(frozen=True, slots=True)
class _Rated:
    draft: Draft
    rating: Rating


class Tuning:
    def __init__(self, setter: ClueSetter, seen: dict[int, Draft]) -> None:
        """`seen` gets the latest draft of each difficulty that is met on the way."""
        assert setter.recipe.difficulty
        self._setter, self._seen, self._wanted = setter, seen, setter.recipe.difficulty
        self._technique = setter.recipe.technique
        tweaks, above = (
            Tweaks(setter.pinning, setter.recipe.grey),
            above_plain(setter.recipe, self._wanted),
        )
        self._easier = tweaks.easier()
        self._harder = tweaks.hardest() if above >= _HARDEST_FROM else tweaks.harder()
        self._up_to = _DEEP if above >= _DEEP_FROM or self._technique == _DEEP else "what-if"

    def tuned(self, draft: Draft) -> Graded | None:
        here = self._rated(draft, _DEEP) if self._setter.keeps_the_kind(draft) else None
        if not here:
            return None
        closest, misses, overshots = self._distance(here), 0, 0
        while closest:
            if (misses := misses + 1) > _PATIENCE:
                return None
            gap = self._wanted - here.rating.effort
            stride = min(_MOST_CHANGES, int(abs(gap) * self._setter.area / _CELLS_PER_CHANGE))
            count = 1 + (stride >> overshots)
            changed = self._changed(here.draft, count, harder=gap > 0)
            if changed is here.draft:
                continue
            other = self._rated(changed, self._up_to)
            overshots += not other or gap * (self._wanted - other.rating.effort) < 0
            if other and (distance := self._distance(other)) <= closest + _DETOUR:
                here = other
                misses = 0 if distance < closest - _PROGRESS else misses
                closest = min(closest, distance)
        return Graded.of(here.draft, self._setter.deadline)

    def _distance(self, rated: _Rated) -> float:
        hit = rated.rating.difficulty == self._wanted
        return 0 if hit else abs(rated.rating.effort - self._wanted)

    def _changed(self, draft: Draft, count: int, *, harder: bool) -> Draft:
        """After so many changes that leave it one answer, or as many as are soon found."""
        tweaks = self._harder if harder else self._easier
        left = settle(draft.opening()).undecided.bit_count()
        for _ in self._setter.deadline.over(range(_TRIES_PER_CHANGE * (count + 2))):
            other = self._setter.dice.pick(tweaks)(draft)
            if not other or not self._setter.keeps_the_kind(other):
                continue
            position = settle(other.opening())
            rise = position.undecided.bit_count() - left
            if (rise >= 0 if harder else rise <= 0) and self.has_one_answer(other, position):
                draft, left = other, left + rise
                if not (count := count - 1):
                    break
        return draft

    def has_one_answer(self, draft: Draft, settled: Position | None = None) -> bool:
        position = settled or settle(draft.opening())
        if not position.undecided:
            return True
        if has_twin(draft, position):
            return False
        self._spend(_SEARCH_WORK)
        return not Search(position, self._setter.deadline).other_than(draft.inside)

    def _rated(self, draft: Draft, up_to: str) -> _Rated | None:
        """None if the coach would need more than it is allowed, or no featured technique."""
        puzzle, deadline = draft.answer().puzzle, self._setter.deadline
        technique = self._technique
        solve = reasoned(puzzle, deadline, up_to, turn_back=bool(technique))
        deadline.check()  # a solve that was cut short must not decide the board
        self._spend(_RATING_WORK + _WHAT_IF_WORK * sum(bool(one.chain) for one in solve.findings))
        rating = rating_of(solve) if solve.outcome == Outcome.SOLVED else None
        if not rating or (technique and not features(puzzle, solve, technique)):
            return None
        self._seen[rating.difficulty] = draft
        return _Rated(draft, rating)

    def _spend(self, work_per_cell: float) -> None:
        self._setter.solver.work += int(work_per_cell * self._setter.area)
