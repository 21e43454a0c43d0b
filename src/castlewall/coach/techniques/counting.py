"""Counting along one line: the number of one arrow, or the difference of two."""

from itertools import combinations

from castlewall.coach.finding import Finding, simplest
from castlewall.coach.techniques.tally import Tally
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Position
from castlewall.logic.position import Ray


def one_arrow(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    rays = (ray for ray in position.rays if ray.links & position.undecided)
    return simplest([found for ray in deadline.over(rays) if (found := _by_one(position, ray))])


def two_arrows(position: Position, deadline: Deadline = NEVER) -> list[Finding]:
    free = position.undecided
    in_line = (pair for rays in position.open_rays_by_line() for pair in combinations(rays, 2))
    pairs = [(a, b) for a, b in in_line if a.links & b.links & free]
    return simplest([found for pair in deadline.over(pairs) if (found := _by_two(position, *pair))])


def _by_one(position: Position, ray: Ray) -> Finding | None:
    tally = Tally(position, ray.number, ray.links)
    if not (shares := list(tally.shares())):
        return None
    if shares[0].amounts:
        if tally.need == sum(max(stretch.holds) for stretch in tally.stretches):
            return tally.finding("ray-most", shares, ray)
        if tally.need == sum(min(stretch.holds) for stretch in tally.stretches):
            return tally.finding("ray-least", shares, ray)
    return tally.finding("ray-stretches", shares[:1], ray)


def _by_two(position: Position, a: Ray, b: Ray) -> Finding | None:
    """What both count cancels out, so the rest of one exceeds the rest of the other as they do."""
    if (a.number, a.links.bit_count()) < (b.number, b.links.bit_count()):
        a, b = b, a
    more = a.number - b.number
    tally = Tally(position, more, a.links & ~b.links, b.links & ~a.links)
    if not (shares := list(tally.shares())):
        return None
    return tally.finding("two-arrows", shares if shares[0].amounts else shares[:1], a, b)
