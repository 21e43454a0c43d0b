"""Finds a short chain from a supposition to a clash, and the order that tells it in few steps."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, groupby

from castlewall.coach.finding import Finding
from castlewall.coach.folding import argument, one_by_one
from castlewall.coach.reasons import BOOKKEEPING, OF_RAYS, SIDES
from castlewall.coach.techniques.plain import cut_off, from_reason
from castlewall.logic import Places, Position, each
from castlewall.logic.direct import NEARBY
from castlewall.logic.position import Facts

_COSTS = dict.fromkeys(BOOKKEEPING, 6) | dict.fromkeys(SIDES, 3) | dict.fromkeys(OF_RAYS, 10)
_OTHER_COST = 20
_ORDERS_KEPT = 4

Lemma = tuple[Finding, Facts]
"""A finding that no direct rule gives, with the facts that it waits for."""


def steps_of(chain: Sequence[Finding]) -> int:
    """As a reader counts them: with the contradiction, and with any chains within."""
    return len(one_by_one(chain[:-1])) + 1 + sum(steps_of(one.chain) for one in chain if one.chain)


def cheapest(position: Position, supposed: Facts, lemmas: Sequence[Lemma] = ()) -> list[Finding]:
    """Always take next the finding whose whole proof costs least. Empty if nothing breaks."""
    proofs = _Proofs(position.supposing(*supposed), lemmas)
    while not proofs.trial.clash:
        if not proofs.extend():
            return []
    return proofs.of_last()


class _Proofs:
    """A proof is a set of the findings so far, with a bit for each."""

    def __init__(self, trial: Position, lemmas: Sequence[Lemma]) -> None:
        self.trial, self._lemmas, self._free = trial, list(lemmas), trial.undecided
        self._offered = [trial.yes, trial.no]
        self._pocket: list[Finding] = []
        self._waiting: list[tuple[int, int, int, Finding]] = []
        self._turn = count()
        self._trail: list[Finding] = []
        self._proof_of: dict[Places, int] = {}
        self._last = 0

    def extend(self) -> bool:
        for finding in self._new():
            self._offer(finding)
        trial = self.trial
        while self._waiting:
            *_, proof, finding = heappop(self._waiting)
            if not (finding.yes & ~trial.yes or finding.no & ~trial.no) or self._stale(finding):
                continue
            if proof != self._rests_on(finding):  # it clashes with something that came since
                self._offer(finding)
                continue
            self._last = proof | 1 << len(self._trail)
            self._trail.append(finding)
            self._proof_of |= dict.fromkeys(each(finding.places & trial.undecided), self._last)
            finding.write_on(trial)
            return True
        return False

    def of_last(self) -> list[Finding]:
        return self._findings(self._last)

    def _new(self) -> Iterator[Finding]:
        trial = self.trial
        known = trial.yes, trial.no
        for rule in NEARBY:
            for side, places in enumerate(rule.find(trial)):
                for place in each(places and places & ~(self._offered[side] | known[side])):
                    yield from_reason(place, not side, rule.why(trial, place, not side))
                self._offered[side] |= places
        if (pocket := cut_off(trial)) != self._pocket:
            self._pocket = pocket
            yield from pocket
        for finding, (yes, no) in list(self._lemmas):
            if not (yes & ~trial.yes or no & ~trial.no):
                self._lemmas.remove((finding, (yes, no)))
                yield finding

    def _stale(self, finding: Finding) -> bool:
        """Evidence counts its rays as they were, so its words are wrong once they have changed."""
        since = self._free & ~self.trial.undecided & ~finding.premises
        rays = map(self.trial.ray_of, finding.rays) if finding.evidence else ()
        return any(ray.links & since for ray in rays)

    def _rests_on(self, finding: Finding) -> int:
        against = finding.yes & self.trial.no | finding.no & self.trial.yes
        proof = 0
        for place in each((finding.premises | against) & self._free):
            proof |= self._proof_of.get(place, 0)
        return proof

    def _offer(self, finding: Finding) -> None:
        proof = self._rests_on(finding)
        cost = sum(_COSTS.get(one.kind, _OTHER_COST) for one in (finding, *self._findings(proof)))
        heappush(self._waiting, (cost, next(self._turn), proof, finding))

    def _findings(self, proof: int) -> list[Finding]:
        return [self._trail[bit.bit_length() - 1] for bit in each(proof)]


def in_order(chain: Sequence[Finding]) -> list[Finding]:
    """With findings of one kind brought together, where that saves steps. Patterns stay put."""
    runs = groupby(chain[:-1], lambda one: bool(one.evidence or one.chain))
    ordered = [one for fixed, run in runs for one in (run if fixed else _gathered(list(run)))]
    return min(list(chain), [*ordered, chain[-1]], key=steps_of)


def _gathered(findings: list[Finding]) -> list[Finding]:
    orders: list[tuple[list[Finding], list[Finding]]] = [([], findings)]
    while orders[0][1]:
        longer = (
            (told + step, left)
            for told, rest in orders
            for kind in dict.fromkeys(map(argument, rest))
            for step, left in [_one_step(rest, kind)]
            if step
        )
        orders = sorted(longer, key=lambda order: len(order[1]))[:_ORDERS_KEPT]
    return orders[0][0]


def _one_step(findings: list[Finding], kind: object) -> tuple[list[Finding], list[Finding]]:
    """All of one argument that can be told next, with the sides of corners, and then the rest."""
    step, left, untold = [], [], 0
    for finding in findings:
        if not finding.premises & untold and (finding.kind in SIDES or argument(finding) == kind):
            step.append(finding)
        else:
            left.append(finding)
            untold |= finding.places
    return step, left
