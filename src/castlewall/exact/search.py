"""Finds answers: direct rules first, then a SAT solver that learns of stray pieces as it goes."""

from functools import cached_property

from castlewall.deadline import Deadline
from castlewall.exact.formula import Formula
from castlewall.exact.strays import Side
from castlewall.logic import Places, Position
from castlewall.logic.direct import sweep
from castlewall.puzzle import Solution


class Search:
    """The answers that a position still has. An answer is given as the corners inside it.

    Making a search, and `find`, raise TimeoutError at the deadline.
    """

    def __init__(self, position: Position, deadline: Deadline) -> None:
        self.position, self._deadline = position, deadline
        while not position.clash and sweep(position):
            deadline.check()
        self._spent = bool(position.clash)
        self._formula = Formula(position) if position.undecided and not self._spent else None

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
        return Solution.from_links(self.position.puzzle, grid.links_in(grid.wall_round(inside)))

    def _is_whole(self, formula: Formula, inside: Places) -> bool:
        """Judge a try. Each stray piece is ruled out, and the next try starts with it joined up.

        Left to the clauses alone, two pieces far apart would creep together a corner at a time.
        """
        corners = self.position.grid.corners
        whole, joined = True, inside
        for is_inside, ours in ((True, inside), (False, corners ^ inside)):
            side = Side(self.position, is_inside, ours)
            for piece in side.strays():
                self._deadline.check()
                formula.forbid(*side.cut(piece))
                side.join(piece, self._beside_rays)
                whole = False
            joined ^= side.corners ^ ours
        if not whole:
            formula.prefer(joined)
        return whole

    @cached_property
    def _beside_rays(self) -> Places:
        """The corners that cannot change sides without upsetting a count."""
        counted = 0
        for ray in self.position.rays:
            counted |= ray.links
        return self.position.grid.corners_of_links(counted & self.position.undecided)
