"""Suppose one corner or link, follow direct steps to a clash, and conclude the opposite."""

from dataclasses import dataclass
from itertools import islice

from castlewall.deadline import NEVER, Deadline
from castlewall.logic.direct import settle, sweep
from castlewall.logic.grid import Places, each
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts, Position, Reason, Rule
from castlewall.logic.proof import Inference, proof
from castlewall.logic.suppositions import Suppositions, both_ways, worth_supposing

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


def shortest_refutation(
    position: Position,
    harmless: Facts = (0, 0),
    deadline: Deadline = NEVER,
    cache: HarmlessCache | None = None,
) -> Refutation | None:
    """Of the refutations that take the fewest sweeps, the one that settles the fewest links.

    One that is not short is taken only when no number of sweeps gives a short one. Facts known
    to be `harmless`, such as those of an answer, save time and cannot change the result.
    """
    best = None
    if cache:
        yes, no = cache.harmless(position)
        harmless = harmless[0] | yes, harmless[1] | no
    supposed = both_ways(worth_supposing(position), harmless)
    at_rest = cache.note if cache else None
    trials = Suppositions(position, supposed, sweep, harmless, deadline, at_rest)
    while trials and not (best and best.links <= SHORT):
        for yes, no in trials.next_round():
            found = refute(position, yes | no, bool(yes))
            if found and (best is None or found.length < best.length):
                best = found
    return best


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
