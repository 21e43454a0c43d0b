"""Pieces of the inside, or of the outside, that a try has left apart from the main one."""

from collections.abc import Iterator

from castlewall.logic import Grid, Places, Position, first
from castlewall.logic.position import Facts
from castlewall.logic.reach import SideGraph


def pieces_less_holes(grid: Grid, corners: Places) -> int:
    """By Euler's formula: the corners, less the ways between them, and the cells that they ring."""
    east, south = corners & corners >> 1, corners & corners >> grid.stride
    ways = east.bit_count() + south.bit_count()
    return corners.bit_count() - ways + (east & east >> grid.stride).bit_count()


class Side:
    """The corners that a try puts inside, or those that it puts outside."""

    def __init__(self, position: Position, inside: bool, corners: Places) -> None:
        self._position, self._inside, self.corners = position, inside, corners
        self._spread = position.grid.spread
        self._graph = SideGraph(position, inside, position.grid.corners ^ corners)
        # With no white clue no corner is known to be inside, and any piece serves as the main one.
        self._home = self._graph.home or first(corners)
        self._main = self._graph.reach(self._home)

    def strays(self) -> Iterator[Places]:
        rest = self.corners ^ self._main
        while rest:
            yield (piece := self._graph.reach(first(rest)))
            rest ^= piece

    def cut(self, piece: Places) -> Facts:
        """Facts of this try that keep the piece apart, and so cannot all hold in an answer.

        Of the piece's rim only the corners that face the main piece count: the fewer the facts,
        the more tries they rule out.
        """
        rim = self._spread(piece) ^ piece
        rim &= self._spread(SideGraph(self._position, self._inside, rim).reach(self._home))
        ends = first(self._home) | first(piece & self._graph.held or piece)
        return (ends, rim) if self._inside else (rim, ends)

    def join(self, piece: Places, avoid: Places) -> None:
        """Take in a shortest path from the piece to the main one, if possible not over `avoid`."""
        room = SideGraph(self._position, self._inside).room
        path = self._path(piece, room & ~avoid | self.corners) or self._path(piece, room)
        self.corners |= path
        self._main |= path | piece

    def _path(self, piece: Places, room: Places) -> Places:
        rings = [piece]
        while not rings[-1] & self._main:
            room &= ~rings[-1]
            if not (ring := self._spread(rings[-1]) & room):
                return 0
            rings.append(ring)
        path = at = first(rings.pop() & self._main)
        for ring in reversed(rings):
            steps = self._spread(at) & ring
            at = first(steps & self.corners or steps)
            path |= at
        return path
