"""The rules that come from the inside being one piece, and the outside too."""

from collections.abc import Iterator
from functools import lru_cache, partial

from castlewall.logic.grid import Places, first
from castlewall.logic.position import Facts, Position, Reason, Rule


class SideGraph:
    """The corners that one side may still have, and the ways between them."""

    __slots__ = ("east", "held", "home", "position", "room", "south")

    def __init__(self, position: Position, inside: bool, without: Places = 0) -> None:
        grid, yes = position.grid, position.yes
        ours, theirs = (yes, position.no) if inside else (position.no, yes)
        self.position = position
        self.held = ours & grid.corners
        self.home = first(self.held) if inside else grid.border
        self.room = room = theirs & grid.corners ^ grid.corners
        if without:
            self.room = room = room & ~without
        no_wall = grid.everything ^ yes
        self.east = room & room >> 1 & no_wall >> grid.down
        self.south = room & room >> grid.stride & no_wall >> grid.across

    def reach(self, start: Places) -> Places:
        """Every corner that can be walked to from the start."""
        return flood(start, self.east, self.south, self.position.grid.stride)

    def cuts(self, suspects: Places, reached: Places) -> Iterator[tuple[Places, Places]]:
        """Each of these corners that alone keeps some of the side joined to home, with that part.

        `reached` is home, and any more that is joined to it without them. Most often the side can
        do without them all. If not, each half of them is tried, from as far as that walk came.
        """
        stride = self.position.grid.stride
        east = self.east & ~(suspects | suspects >> 1)
        south = self.south & ~(suspects | suspects >> stride)
        reached = flood(reached, east, south, stride)
        if lost := self.held & ~reached:
            if suspects.bit_count() == 1:
                yield suspects, lost
            else:
                middle = (first(suspects).bit_length() + suspects.bit_length()) // 2
                half = suspects & (1 << middle) - 1
                yield from self.cuts(half, reached)
                yield from self.cuts(suspects ^ half, reached)

    def joining(self, corners: Places) -> Places:
        """Some of what the first of these corners reaches: enough to hold the others, or all."""
        east, south, stride = self.east, self.south, self.position.grid.stride
        reached, before = first(corners), 0
        while corners & reached != corners and reached != before:
            before = reached
            reached |= (before & east) << 1 | (before & south) << stride
            reached |= reached >> 1 & east
            reached |= reached >> stride & south
        return reached

    def cut_off_by(self, corner: Places) -> Places:
        """What cannot reach home, in a graph that was whole until it lost this corner."""
        grid = self.position.grid
        around = grid.corners_of_links(grid.links_of_corners(corner) & ~self.position.yes)
        around &= self.room
        if not around & ~self.joining(around):
            return 0
        return self.room & ~self.reach(self.home)

    def rim(self, area: Places) -> Places:
        """The facts that shut an area in: corners of the other side, and walls where none is."""
        grid = self.position.grid
        ways_out = grid.wall_round(area)
        taken = grid.corners_of_links(ways_out) & ~self.room
        return taken | ways_out & ~grid.links_of_corners(taken)

    def narrows(self) -> Places:
        """The free corners whose neighbours do not join up around them: only these can split."""
        east, south, stride = self.east, self.south, self.position.grid.stride
        open_cells = east & south & east >> stride & south >> 1
        # A way out whose next cell clockwise is not open ends one fan of neighbours.
        a = east & ~open_cells
        b = south & ~(open_cells << 1)
        c = (east & ~(open_cells << stride)) << 1
        d = (south & ~open_cells) << stride
        return (a & b | c & d | (a | b) & (c | d)) & ~self.held

    def doors(self) -> Places:
        """The narrows that may be the only way to a pocket in which the side holds nothing."""
        narrows, stride = self.narrows(), self.position.grid.stride
        east = self.east & ~(narrows | narrows >> 1)
        south = self.south & ~(narrows | narrows >> stride)
        reached = flood(self.held, east, south, stride)
        return narrows & self._next_to(self.room & ~(reached | self._next_to(reached)))

    def _next_to(self, corners: Places) -> Places:
        east, south, stride = self.east, self.south, self.position.grid.stride
        onward = (corners & east) << 1 | (corners & south) << stride
        return onward | corners >> 1 & east | corners >> stride & south


@lru_cache(maxsize=256)  # more than half of all walks were made a moment ago
def flood(start: Places, east: Places, south: Places, stride: int) -> Places:
    """All that is joined to the start. `east` and `south` have the first end of each way."""
    reached, before = start, 0
    while reached != before:
        before = reached
        reached |= (reached & east) + east ^ east  # the carry runs a whole stretch at once
        reached |= (reached & south) << stride
        reached |= reached >> 1 & east
        reached |= reached >> stride & south
    return reached


def _find_cut_off(inside: bool, position: Position) -> Facts:
    """A corner that cannot reach the inside is outside, and the other way round."""
    graph = SideGraph(position, inside)
    if not graph.held:
        # With no room for an inside there is no wall. The border is known, so this clashes.
        return (0 if graph.room else first(position.grid.border)), 0
    lost = graph.room ^ graph.reach(graph.home)
    return (0, lost) if inside else (lost, 0)


def _why_cut_off(inside: bool, position: Position, place: Places, value: bool) -> Reason:
    graph = SideGraph(position, inside)
    if not graph.held:
        return Reason("no-wall", position.grid.inner)
    technique = "cut-off-from-inside" if inside else "cut-off-from-outside"
    return Reason(technique, _kept_apart(graph, place))


def _kept_apart(graph: SideGraph, corner: Places) -> Places:
    """The fewer of the facts that shut in this corner, and of those that shut in home."""
    rims = [graph.rim(graph.reach(corner)), graph.rim(graph.reach(graph.home))]
    return min(rims, key=int.bit_count) | first(graph.home)


def bottlenecks(position: Position, inside: bool, among: Places) -> Iterator[tuple[Places, Places]]:
    """Each corner whose loss would split a whole side, with the corners that it would cut off."""
    graph = SideGraph(position, inside)
    if graph.held and (suspects := graph.narrows() & among):
        yield from graph.cuts(suspects, graph.home)


def _find_bottleneck(position: Position) -> Facts:
    """One corner that the inside, or the outside, must have to stay in one piece."""
    for inside in (True, False):
        for corner, _ in bottlenecks(position, inside, position.grid.corners):
            return (corner, 0) if inside else (0, corner)
    return 0, 0


def _why_bottleneck(position: Position, place: Places, value: bool) -> Reason:
    _, lost = next(bottlenecks(position, value, place))
    premises = _kept_apart(SideGraph(position, value, place), first(lost)) & ~place | first(lost)
    return Reason("inside-bottleneck" if value else "outside-bottleneck", premises)


INSIDE_IS_WHOLE = Rule(partial(_find_cut_off, True), partial(_why_cut_off, True))
OUTSIDE_IS_WHOLE = Rule(partial(_find_cut_off, False), partial(_why_cut_off, False))
BOTTLENECK = Rule(_find_bottleneck, _why_bottleneck)
