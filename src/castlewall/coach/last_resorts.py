"""What the coach turns to when no named technique helps: what-ifs, and at last a search."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from castlewall.coach.catalogue import patterns, rank
from castlewall.coach.finding import Finder, Finding
from castlewall.coach.techniques.search import search
from castlewall.coach.techniques.what_if import nested_what_if, what_if, what_if_with_patterns
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts
from castlewall.logic.suppositions import worth_supposing

_GLANCE = 1.0  # seconds for the exact solver, where its answers only save time
_NESTED_PLACES = 200  # that are worth supposing: with more, one round would spend all the tries
_NESTED_TRIES = 120_000  # for a whole solve, which is a few seconds
_DEEP_TRIES_AFTER_SEARCH = 2_000

_Resort = Callable[[Position, Deadline, Facts, Sequence[Finder]], list[Finding]]


class _Spent(Exception):
    pass


class _Allowance(Deadline):
    """Counts work as well as time, so that reasoning runs out at one point on every machine."""

    def __init__(self, deadline: Deadline, tries: float) -> None:
        super().__init__(deadline.remaining)
        self.tries = tries

    def check(self) -> None:
        if not self.tries:
            raise _Spent
        self.tries -= 1
        super().check()


class LastResorts:
    """Those of one solve, whose position only grows.

    The exact solver's answers spare the what-ifs from supposing what is true, which changes no
    step, and say when there are several. Only a `search` step takes anything from them.
    """

    def __init__(self, deadline: Deadline, up_to: str = "what-if-nested") -> None:
        self._deadline, self._up_to = deadline, up_to
        self._cache = HarmlessCache()
        self._answers: list[Places] | None = None
        self._glanced = self._hurried = False
        self._tries: dict[_Resort, float] = {
            what_if_with_patterns: math.inf,
            nested_what_if: _NESTED_TRIES,
        }

    @property
    def finders(self) -> list[Finder]:
        every: dict[str, Finder] = {
            "what-if": self._what_if,
            "what-if-deep": self._expert,
            "search": self._search,
        }
        return [find for kind, find in every.items() if rank(kind) <= rank(self._up_to)]

    def answers(self, position: Position) -> list[Places]:
        """Up to two, each as its walls and inside corners."""
        return self._look(position, self._deadline)

    def _look(self, position: Position, deadline: Deadline) -> list[Places]:
        if self._answers is None:
            from castlewall.exact.search import Search  # most solves need no SAT library

            solver = Search(position.copy(), deadline)
            one = solver.find()
            found = filter(None, (one, one and solver.other_than(one)))
            self._answers = [inside | position.grid.wall_round(inside) for inside in found]
        return self._answers

    def _harmless(self, position: Position) -> Facts:
        yes = no = 0
        for answer in self._answers or ():
            yes, no = yes | answer, no | position.grid.everything ^ answer
        return yes, no

    def _what_if(self, position: Position) -> list[Finding]:
        if not (self._glanced or position.finished):
            self._glanced = True
            with suppress(TimeoutError):
                self._look(position, Deadline(min(_GLANCE, self._deadline.remaining)))
        harmless, unlocked = self._harmless(position), patterns(self._deadline)
        return what_if(position, self._deadline, harmless, unlocked, self._cache)

    def _expert(self, position: Position) -> list[Finding]:
        if position.finished or len(self.answers(position)) > 1:
            return []
        if self._up_to != "search":
            return self._deeper(position, self._deadline)
        try:
            return self._deeper(position, Deadline(self._deadline.remaining / 2))
        except TimeoutError:  # there is still time to search, and to reason on from there
            self._tries, self._hurried = dict.fromkeys(self._tries, 0), True
            return []

    def _deeper(self, position: Position, deadline: Deadline) -> list[Finding]:
        found = self._within_tries(what_if_with_patterns, position, deadline)
        if found or self._up_to == "what-if-deep":
            return found
        if worth_supposing(position).bit_count() <= _NESTED_PLACES:
            found = self._within_tries(nested_what_if, position, deadline)
        if not found:
            deep = min(self._tries[what_if_with_patterns], _DEEP_TRIES_AFTER_SEARCH)
            self._tries = {what_if_with_patterns: deep, nested_what_if: 0}
        return found

    def _within_tries(self, find: _Resort, position: Position, deadline: Deadline) -> list[Finding]:
        allowance, found = _Allowance(deadline, self._tries[find]), []
        with suppress(_Spent):
            # The patterns get a clock of their own, as the allowance counts suppositions.
            within = patterns(deadline, supposing=True)
            found = find(position, allowance, self._harmless(position), within)
        self._tries[find] = allowance.tries
        return found

    def _search(self, position: Position) -> list[Finding]:
        if position.finished or len(answers := self.answers(position)) != 1:
            return []
        return search(position, answers[0], self._deadline, self._hurried)
