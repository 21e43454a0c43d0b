"""Remembers suppositions that came to nothing, for as long as nothing changes near them."""

from castlewall.logic.grid import Places
from castlewall.logic.position import Facts, Position
from castlewall.logic.reach import SideGraph

_WORTH_IT = 200  # open corners: with fewer, most of what is noted is soon out of date
_KEPT_BITS = 30_000_000  # for each plane of the notes


class HarmlessCache:
    """For one solve, whose position only grows. It saves time and changes no result."""

    def __init__(self) -> None:
        self._notes: list[tuple[Places, Facts]] = []  # what each rests on, and all that followed
        self._position: Position | None = None

    def harmless(self, position: Position) -> Facts:
        """What still leads to no clash by direct steps. Notes from now on are of this position."""
        corners, known = position.grid.corners, position.yes | position.no
        yes = no = 0
        if self._position:
            new = known & self._position.undecided
            self._notes = [note for note in self._notes if not note[0] & new]
            for _, facts in self._notes:
                yes, no = yes | facts[0], no | facts[1]
        # Until some corner is inside, the inside's room need not be in one piece.
        if position.yes & corners and (corners & ~known).bit_count() >= _WORTH_IT:
            self._position = position.copy()
            self._graphs = SideGraph(position, True), SideGraph(position, False)
        else:
            self._position, self._notes = None, []
        return yes, no

    def note(self, trial: Position) -> None:
        """No direct rule has more to say of this trial, which began with a supposition."""
        position = self._position
        if not position or len(self._notes) * position.grid.across > _KEPT_BITS:
            return
        grid = position.grid
        yes, no = trial.yes ^ position.yes, trial.no ^ position.no
        new = yes | no
        corners = grid.spread(new & grid.corners | grid.corners_of_links(new))
        for inside, graph in zip((True, False), self._graphs, strict=True):
            corners |= _ways_round(graph, SideGraph(trial, inside))
        footing = corners | grid.links_of_corners(corners)
        for ray in position.rays:
            if ray.links & new:
                footing |= ray.links
        self._notes.append((footing, (yes, no)))


def _ways_round(before: SideGraph, after: SideGraph) -> Places:
    """Corners enough to join up again all that a side's lost ways used to join."""
    stride = after.position.grid.stride
    east, south = before.east ^ after.east, before.south ^ after.south
    parted = (east | east << 1 | south | south << stride) & after.room
    return after.joining(parted)
