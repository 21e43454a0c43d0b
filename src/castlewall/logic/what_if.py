"""Suppose one corner or link, follow direct steps to a clash, and conclude the opposite."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from castlewall.deadline import NEVER, Deadline
from castlewall.logic.direct import settle, sweep
from castlewall.logic.grid import Places, each
from castlewall.logic.position import Facts, Position, Reason, Rule
from castlewall.logic.proof import Inference, proof

SHORT = 12
"""The most links, walls and gaps together, in a refutation that a person can follow unaided."""

_CLASHES_TRIED = 3  # a supposition often breaks in several places at once


@dataclass(frozen=True, slots=True)
class Refutation:
    """Supposing that `place` is `value` leads by `chain` to both yes and no at `clash`."""

    place: Places
    value: bool
    chain: tuple[Inference, ...]
    clash: Places
    links: int  # how many the supposition and its chain settle

    @property
    def length(self) -> tuple[int, int]:
        return self.links, len(self.chain)

    def as_rule(self) -> Rule:
        """The conclusion, as a rule that rests on all that the chain took as known."""
        facts = (0, self.place) if self.value else (self.place, 0)

        def why(before: Position, place: Places, value: bool) -> Reason:
            used = self.clash
            for inference in self.chain:
                used |= inference.reason.premises
            return Reason("what-if", used & ~before.undecided)

        return Rule(lambda _: facts, why)


def worth_supposing(position: Position) -> Places:
    """The undecided places, less each link beside a known corner: the other corner says as much."""
    grid = position.grid
    return position.undecided & ~grid.links_of_corners((position.yes | position.no) & grid.corners)


def shortest_refutation(
    position: Position, harmless: Facts = (0, 0), deadline: Deadline = NEVER
) -> Refutation | None:
    """Of the refutations that take the fewest sweeps, the one that settles the fewest links.

    One that is not short is taken only when no number of sweeps gives a short one. Facts known
    to be `harmless`, such as those of an answer, save time and cannot change the result.
    """
    best = None
    for broken in _broken_by_sweep(position, harmless, deadline):
        for yes, no in broken:
            deadline.check()
            found = refute(position, yes | no, bool(yes))
            if found and (best is None or found.length < best.length):
                best = found
        if best and best.links <= SHORT:
            break
    return best


def _broken_by_sweep(
    position: Position, harmless: Facts, deadline: Deadline
) -> Iterator[list[Facts]]:
    """Play out all suppositions side by side, and after each sweep give those that just broke."""
    position.drop_finished_rays()
    harmless_yes, harmless_no = harmless
    places = worth_supposing(position)
    supposed = [(place, 0) for place in each(places & ~harmless_yes)]
    supposed += [(0, place) for place in each(places & ~harmless_no)]
    trials = [(yes, no, position.supposing(yes, no)) for yes, no in supposed]
    while trials:
        broken, going = [], []
        for entry in trials:
            yes, no, trial = entry
            if yes & harmless_yes or no & harmless_no:
                continue
            deadline.check()
            if not sweep(trial):
                # What follows from a supposition that came to rest cannot break either.
                harmless_yes |= trial.yes
                harmless_no |= trial.no
            elif trial.yes & trial.no:
                broken.append((yes, no))
            else:
                going.append(entry)
        trials = going
        yield broken


def refute(position: Position, place: Places, value: bool) -> Refutation | None:
    """Play out one supposition, and if it breaks, cut it down to the steps that it needs."""
    trial = position.supposing(place, 0) if value else position.supposing(0, place)
    trial.trail = []
    refutations = []
    for clash in islice(each(settle(trial).clash), _CLASHES_TRIED):
        chain = proof(trial.trail, (clash, clash))
        settled = place
        for inference in chain:
            settled |= inference.place
        links = (settled & position.grid.links & position.undecided).bit_count()
        refutations.append(Refutation(place, value, tuple(chain), clash, links))
    return min(refutations, key=lambda found: found.length, default=None)
