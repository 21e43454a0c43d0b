"""What the direct rules leave open, as clauses: every rule but that the wall is in one piece."""

from itertools import count

from pysat.solvers import Minicard

from castlewall.deadline import Deadline
from castlewall.exact.time_limit import is_satisfiable
from castlewall.exact.whole_board import totals
from castlewall.logic import Places, Position, each
from castlewall.logic.length import Length

_TRUE = 1  # the variable that stands in for whatever is known
_ONE = ord("1")
_FEW_CORNERS = 40  # searched in less time than it takes to count the board


class Formula:
    """Each open corner is a variable. A link gets one only when something speaks of it.

    Places go by their bit's index here, since a bit of a large board is a large number.
    """

    def __init__(self, position: Position) -> None:
        """The position must be settled, and free of clashes."""
        self._position, grid = position, position.grid
        self._sat = Minicard()  # it counts natively and, unlike Glucose, stops when it is told
        self._add = self._sat.add_clause
        self._free = position.undecided
        self._open = _indices(self._free & grid.corners)
        self._variables = {index: number for number, index in enumerate(self._open, _TRUE + 1)}
        # Each place as a literal, or 0 for a link that nothing has spoken of yet.
        sides = f"{position.yes & grid.corners:0{grid.across}b}"[::-1]
        self._literal = [_TRUE if side == "1" else -_TRUE for side in sides] + [0] * 2 * grid.across
        for index, variable in self._variables.items():
            self._literal[index] = variable
        self._unused = count(_TRUE + 1 + len(self._open))
        self._add([_TRUE])
        self._tie_known_links()
        self._forbid_crossings()
        self._forbid_specks()
        for links, number, _ in position.rays:
            if links & self._free:
                self._count(links, number)
        self._count_whole_board()
        self.forbid(0, grid.inner)

    def forbid(self, yes: Places, no: Places) -> None:
        """Rule out that all of these facts hold at once."""
        position = self._position
        if not (yes & position.no or no & position.yes):
            clause = [-literal for literal in self._literals(yes & ~position.yes)]
            self._add(clause + self._literals(no & ~position.no))

    def prefer(self, inside: Places) -> None:
        """Have the next search start from these corners inside, and the rest outside."""
        grid = self._position.grid
        digits = f"{inside | grid.wall_round(inside):0{3 * grid.across}b}".encode()
        self._sat.set_phases([v if digits[~i] == _ONE else -v for i, v in self._variables.items()])

    def satisfy(self, deadline: Deadline) -> Places:
        """The inside corners of some way to meet the clauses: none, if there is no way."""
        if not is_satisfiable(self._sat, deadline):
            return 0
        grid = self._position.grid
        digits = bytearray(b"0" * grid.across)
        for index, literal in zip(self._open, self._sat.get_model()[_TRUE:], strict=False):
            if literal > 0:
                digits[~index] = _ONE
        return int(digits, 2) | self._position.yes & grid.corners

    def _tie_known_links(self) -> None:
        """A known link between two open corners makes them alike, or unlike."""
        position, grid = self._position, self._position.grid
        links = grid.links_of_corners(position.undecided & grid.corners)
        for known, sign in ((position.no, 1), (position.yes, -1)):
            for index in _indices(links & known):
                a, b = self._beside(index)
                self._add([a, -sign * b])
                self._add([-a, sign * b])

    def _forbid_crossings(self) -> None:
        """A cell would have four links if its corners alternated."""
        position, grid, corner = self._position, self._position.grid, self._literal
        stride = grid.stride
        cells = grid.cells & ~grid.cells_of_links(position.no)
        for ours, theirs, sign in ((position.yes, position.no, 1), (position.no, position.yes, -1)):
            safe = ours | theirs >> 1 | theirs >> stride | ours >> stride + 1
            for i in _indices(cells & ~safe):
                a, b, c, d = corner[i], corner[i + 1], corner[i + stride], corner[i + stride + 1]
                self._add([sign * a, -sign * b, -sign * c, sign * d])

    def _forbid_specks(self) -> None:
        """The commonest stray piece is one corner with all its neighbours on the other side."""
        position, grid, corner = self._position, self._position.grid, self._literal
        stride = grid.stride
        free = self._free & grid.corners
        joined = grid.corners_of_links(grid.links_of_corners(free) & position.no)
        for ours, sign in ((position.yes & grid.corners, 1), (position.no & grid.corners, -1)):
            for i in _indices(free & ~joined & ~grid.spread(ours)) if ours else ():
                a, b, c, d = corner[i - 1], corner[i + 1], corner[i - stride], corner[i + stride]
                self._add([-sign * corner[i], sign * a, sign * b, sign * c, sign * d])

    def _count(self, links: Places, number: int) -> None:
        free = self._literals(links & self._free)
        wanted = number - (links & self._position.yes).bit_count()
        if 0 <= wanted <= len(free):
            self._sat.add_atmost(free, wanted)
            self._sat.add_atmost([-literal for literal in free], len(free) - wanted)
        else:
            self._add([-_TRUE])

    def _count_whole_board(self) -> None:
        if len(self._open) < _FEW_CORNERS:
            return
        position, grid = self._position, self._position.grid
        length = Length.of(position)
        if length.least > length.most:
            self._add([-_TRUE])
        elif length.least == length.most:
            for cell in each(length.visited & ~grid.cells_of_links(position.yes)):
                self._add(self._literals(grid.links_of_cells(cell) & position.undecided))
            for links, number in totals(position, length):
                self._count(links, number)

    def _literals(self, undecided: Places) -> list[int]:
        known, literals = self._literal, []
        while undecided:
            index = undecided.bit_length() - 1
            literals.append(known[index] or self._link(index))
            undecided ^= 1 << index
        return literals

    def _link(self, index: int) -> int:
        a, b = self._beside(index)
        if _TRUE in (a, -a, b, -b):
            wall = -a * b  # beside a known corner, the other corner says it all
        else:
            wall = self._variables[index] = next(self._unused)
            for clause in ([-wall, a, b], [-wall, -a, -b], [wall, -a, b], [wall, a, -b]):
                self._add(clause)
        self._literal[index] = wall
        return wall

    def _beside(self, link: int) -> tuple[int, int]:
        grid, corner = self._position.grid, self._literal
        if link >= grid.down:
            return corner[link - grid.down], corner[link - grid.down + 1]
        return corner[link - grid.across], corner[link - grid.across + grid.stride]


def _indices(places: Places) -> list[int]:
    indices = []
    while places:
        indices.append(index := places.bit_length() - 1)
        places ^= 1 << index
    return indices
