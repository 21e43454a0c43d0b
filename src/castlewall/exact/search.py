"""Finds answers: direct rules first, then a SAT solver that learns of stray pieces as it goes."""

from functools import cached_property
from typing import TYPE_CHECKING

from castlewall.deadline import Deadline
from castlewall.exact.parity import odd_or_even
from castlewall.exact.strays import Side, pieces_less_holes
from castlewall.logic import Places, Position
from castlewall.logic.direct import sweep
from castlewall.puzzle import Solution, solution_in_order

if TYPE_CHECKING:
    from castlewall.exact.formula import Formula

_FEW_CORNERS = 40  # searched in less time than it takes to solve their equations
_MANY_CORNERS = 120  # with fewer, joining up stray pieces costs more than it saves


class Search:
    """The answers that a position still has. An answer is given as the corners inside it.

    Making a search, and `find`, raise TimeoutError at the deadline.
    """

    def __init__(self, position: Position, deadline: Deadline) -> None:
        self.position, self._deadline = position, deadline
        while not position.clash and (sweep(position) or self._by_parity()):
            deadline.check()
        self._spent = bool(position.clash)
        self._is_roomy = self._open_corners() >= _MANY_CORNERS
        self._formula: Formula | None = None
        if position.undecided and not self._spent:
            from castlewall.exact import formula  # PySAT, which a browser has to fetch

            self._formula = formula.Formula(position)

    def find(self, near: Places = 0) -> Places:
        """An answer that has not been ruled out, or 0. The search sets out from `near`."""
        position, formula = self.position, self._formula
        if not formula:
            return 0 if self._spent else position.yes & position.grid.corners
        if near:
            formula.prefer(near)
        while inside := formula.satisfy(self._deadline):
            if self._is_whole(formula, inside):
                break
        return inside

    def forbid(self, yes: Places, no: Places) -> None:
        """Rule out the answers in which all of these facts hold."""
        if self._formula:
            self._formula.forbid(yes, no)
        elif not (yes & self.position.no or no & self.position.yes):
            self._spent = True

    def other_than(self, inside: Places) -> Places:
        """Another answer, or 0. No loop holds another, so it differs right beside this wall."""
        grid = self.position.grid
        beside = grid.corners_of_links(grid.wall_round(inside))
        self.forbid(beside & inside, beside & ~inside)
        return self.find()

    def solution(self, inside: Places) -> Solution:
        grid = self.position.grid
        return solution_in_order(self.position.puzzle, grid.cells_round(inside))

    def _open_corners(self) -> int:
        return (self.position.undecided & self.position.grid.corners).bit_count()

    def _by_parity(self) -> bool:
        position = self.position
        if self._open_corners() < _FEW_CORNERS:
            return False
        yes, no = odd_or_even(position, self._deadline)
        is_new = bool(yes & ~position.yes or no & ~position.no)
        position.yes |= yes
        position.no |= no
        return is_new

    def _is_whole(self, formula: "Formula", inside: Places) -> bool:
        """Judge a try. Each stray piece is ruled out, and the next try starts with it joined up.

        Left to the clauses alone, two pieces far apart would creep together a corner at a time.
        """
        grid = self.position.grid
        joined, strays = inside, 0
        for is_inside, ours in ((True, inside), (False, grid.corners ^ inside)):
            if not is_inside and pieces_less_holes(grid, inside) == 1 + strays:
                break  # with no hole in the inside, the outside is whole
            side = Side(self.position, is_inside, ours)
            for piece in side.strays():
                self._deadline.check()
                formula.forbid(*side.cut(piece))
                if self._is_roomy:
                    side.join(piece, self._beside_rays)
                strays += 1
            joined ^= side.corners ^ ours
        if strays and self._is_roomy:
            formula.prefer(joined)
        return not strays

    @cached_property
    def _beside_rays(self) -> Places:
        """The corners that cannot change sides without upsetting a count."""
        counted = 0
        for ray in self.position.rays:
            counted |= ray.links
        return self.position.grid.corners_of_links(counted & self.position.undecided)
