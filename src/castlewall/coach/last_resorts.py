"""What the coach turns to when no named technique helps: what-ifs, and at last a search."""

import math
from collections.abc import Callable
from contextlib import suppress

from castlewall.coach.catalogue import rank
from castlewall.coach.finding import Finder, Finding
from castlewall.coach.what_if import nested_what_if, what_if, what_if_with_patterns
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, each, settle
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts
from castlewall.logic.suppositions import worth_supposing

_GLANCE = 1.0  # seconds for the exact solver, while reasoning can do without it
_WALLS_COMPARED = 300
_NESTED_PLACES = 200  # that are worth supposing: with more, one round would spend all the tries
_NESTED_TRIES = 120_000  # for a whole solve, which is a few seconds
_DEEP_TRIES_AFTER_SEARCH = 2_000

_Resort = Callable[[Position, Deadline, Facts], list[Finding]]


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
        self._glanced = False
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

    def answers(self, position: Position) -> list[Places] | None:
        """Up to two, each as its walls and inside corners. None if a glance does not tell."""
        self._glanced = True
        with suppress(TimeoutError):
            self._look(position, Deadline(min(_GLANCE, self._deadline.remaining)))
        self._deadline.check()
        return self._answers

    def _look(self, position: Position, deadline: Deadline) -> list[Places]:
        if self._answers is None:
            from castlewall.exact.search import Search  # most solves need no SAT library

            search = Search(position.copy(), deadline)
            one = search.find()
            found = filter(None, (one, one and search.other_than(one)))
            self._answers = [inside | position.grid.wall_round(inside) for inside in found]
        return self._answers

    def _harmless(self, position: Position) -> Facts:
        yes = no = 0
        for answer in self._answers or ():
            yes, no = yes | answer, no | position.grid.everything ^ answer
        return yes, no

    def _what_if(self, position: Position) -> list[Finding]:
        if not (self._glanced or position.finished):
            self.answers(position)
        return what_if(position, self._deadline, self._harmless(position), self._cache)

    def _expert(self, position: Position) -> list[Finding]:
        if position.finished or len(self.answers(position) or ()) > 1:
            return []
        if self._up_to != "search":
            return self._deeper(position, self._deadline)
        try:
            return self._deeper(position, Deadline(self._deadline.remaining / 2))
        except TimeoutError:  # there is still time to search, and to reason on from there
            self._tries = dict.fromkeys(self._tries, 0)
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
            found = find(position, allowance, self._harmless(position))
        self._tries[find] = allowance.tries
        return found

    def _search(self, position: Position) -> list[Finding]:
        """Of the walls of the only answer, the one from which the most follows."""
        if position.finished or len(answers := self._look(position, self._deadline)) != 1:
            return []
        walls = list(each(answers[0] & position.grid.links & position.undecided))

        def left(wall: Places) -> int:
            self._deadline.check()
            return settle(position.supposing(wall, 0)).undecided.bit_count()

        return [Finding("search", min(walls[:_WALLS_COMPARED], key=left), 0, 0)]
