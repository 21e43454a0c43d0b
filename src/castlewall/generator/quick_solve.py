"""A quick solve of a draft. It peeks at the answer to pick suppositions, so it grades nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.generator.draft import Draft
from castlewall.generator.loops import can_flip
from castlewall.generator.peeking import left_open, pass_bottleneck
from castlewall.logic import Places, Position, Tier, each
from castlewall.logic.direct import sweep_until
from castlewall.logic.position import Facts
from castlewall.logic.suppositions import Suppositions, worth_supposing
from castlewall.logic.what_if import SHORT

_BOTTLENECK, _WHAT_IF = 1, 4  # the effort of one such step
_SOLVE_WORK = 10


@dataclass(slots=True)
class QuickSolve:
    """The steps that a solver may take. It remembers which what-ifs worked, to try those first."""

    tier: Tier
    deadline: Deadline = NEVER
    links: int = SHORT  # a supposition that has settled more than these is given up
    most_what_ifs: int = 10**6
    work: int = 0  # of all solves so far, in suppositions: unlike time, the same everywhere
    # What the last solve took:
    effort: int = 0
    what_ifs: int = 0
    rare_steps: int = 0  # beyond the ladder, or by a featured technique
    _fruitful: Places = 0
    _tried: Places = 0

    def without_what_ifs(self) -> "QuickSolve":
        return QuickSolve(min(self.tier, Tier.BOTTLENECK), self.deadline)

    def unsettled(self, draft: Draft) -> Places:
        """The places where these steps get stuck."""
        return self.advance(draft, draft.opening())

    def advance(self, draft: Draft, position: Position) -> Places:
        self.effort = self.what_ifs = self.rare_steps = 0
        self.work += _SOLVE_WORK
        self.deadline.check()
        while undecided := left_open(draft, position):
            if self.tier != Tier.DIRECT and pass_bottleneck(draft, position):
                self.effort += _BOTTLENECK
            elif (
                self.tier in (Tier.DIRECT, Tier.BOTTLENECK)
                or self.what_ifs >= self.most_what_ifs
                or (not self.what_ifs and has_twin(draft, position))
                or not self.suppose(draft, position)
            ):
                break
            else:
                self.what_ifs += 1
                self.effort += _WHAT_IF
        return undecided

    def suppose(self, draft: Draft, position: Position) -> bool:
        """Take one step by a short what-if, if there is any."""
        links = position.grid.links & position.undecided
        return self.refute(draft, position, lambda trial: sweep_until(trial, links, self.links))

    def refute(self, draft: Draft, position: Position, follow: Callable[[Position], bool]) -> bool:
        """Settle a place whose wrong value breaks when it is followed through."""
        answer, places = draft.inside | draft.walls, worth_supposing(position)
        likely = places & self._fruitful
        unlikely = places & self._tried & ~likely

        def wrong_values() -> Iterator[Facts]:
            for some in (likely, places ^ likely ^ unlikely, unlikely):
                for place in each(some):
                    self._tried |= place
                    self.work += 1
                    yield (0, place) if place & answer else (place, 0)

        trials = Suppositions(position, wrong_values(), follow, deadline=self.deadline)
        for yes, no in trials.next_round():
            position.no |= yes
            position.yes |= no
            self._fruitful |= yes | no
            return True
        return False


def has_twin(draft: Draft, position: Position) -> bool:
    """Whether moving the wall round one corner gives a second answer: then no what-if can help."""
    grid, free = draft.grid, position.undecided
    across, down = free >> grid.across, free >> grid.down
    for corner in each(free & across & across << grid.stride & down & down << 1 & grid.corners):
        if can_flip(grid, draft.inside, corner):
            twin = draft.walls ^ grid.links_of_corners(corner)
            if all((links & twin).bit_count() == number for links, number, _ in position.rays):
                return True
    return False
