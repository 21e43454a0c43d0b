"""Shares a number out among the open stretches that it counts."""

from collections.abc import Iterator
from typing import NamedTuple

from castlewall.coach.finding import Finding
from castlewall.coach.techniques.counting.count import Case, Count, Tie
from castlewall.coach.techniques.stretches import Stretch, joints, limits, stretches
from castlewall.logic import Places, Position, first
from castlewall.logic.position import Ray
from castlewall.puzzle import Cell


class Share(NamedTuple):
    """The amounts of wall that are left for one stretch, and what follows from them."""

    stretch: Stretch
    amounts: list[int]
    yes: Places
    no: Places


class Tally:
    """The wall on the links `plus`, less the wall on the links `minus`, comes to `total`."""

    def __init__(self, position: Position, total: int, plus: Places, minus: Places = 0) -> None:
        self.position, self.total, self.plus, self.minus = position, total, plus, minus
        self.need = total - (plus & position.yes).bit_count() + (minus & position.yes).bit_count()
        self.stretches = stretches(position, plus) + stretches(position, minus)

    def elsewhere(self, stretch: Stretch) -> set[int]:
        """What all the other stretches can come to."""
        sums = {0}
        for other in self.stretches:
            if other is not stretch:
                sign = self._signed(other, 1)
                sums = {so_far + sign * n for so_far in sums for n in other.holds}
        return sums

    def shares(self) -> Iterator[Share]:
        """The stretches of which something follows. One with no amounts is a contradiction."""
        free = self.position.undecided
        for stretch in self.stretches:
            amounts = self._amounts(stretch)
            yes = no = free if amounts else first(stretch.links)
            for amount in amounts:
                yes, no = yes & stretch.holds[amount][0], no & stretch.holds[amount][1]
            if (yes | no) & stretch.links:
                yes, no = yes & stretch.links, no & stretch.links  # those beside it can wait
            if yes or no:
                yield Share(stretch, amounts, yes, no)

    def finding(self, kind: str, shares: list[Share], *rays: Ray) -> Finding:
        grid = self.position.grid
        yes, no = sum(share.yes for share in shares), sum(share.no for share in shares)
        premises, cells = (self.plus | self.minus) & ~self.position.undecided, 0
        for stretch in self.stretches:
            premises |= (beside := limits(self.position, stretch, yes | no))
            cells |= grid.cells_of_links(beside) & joints(grid, stretch.links)
        tied = tuple(grid.corners_in(cells))
        ties = tuple(self._tie(cell, premises) for cell in tied)
        cases, focus = tuple(map(self._case, self.stretches)), self._case(shares[0].stretch)
        count = Count(self.plus, self.minus, self.total, self.need, cases, ties, focus)
        return Finding(kind, yes, no, premises, count, tied, tuple(ray.cell for ray in rays))

    def _amounts(self, stretch: Stretch) -> list[int]:
        rest = self.elsewhere(stretch)
        return [n for n in stretch.holds if self.need - self._signed(stretch, n) in rest]

    def _case(self, stretch: Stretch) -> Case:
        holds, takes, elsewhere = (
            tuple(sorted(amounts))
            for amounts in (stretch.holds, self._amounts(stretch), self.elsewhere(stretch))
        )
        sign = self._signed(stretch, 1)
        return Case(stretch.links, sign, holds, takes, elsewhere)

    def _tie(self, cell: Cell, premises: Places) -> Tie:
        position, grid = self.position, self.position.grid
        beside = grid.links_of_cells(grid.corner(cell)) & premises
        return Tie(cell, (beside & position.yes).bit_count(), (beside & position.no).bit_count())

    def _signed(self, stretch: Stretch, amount: int) -> int:
        return amount if stretch.links & self.plus else -amount
