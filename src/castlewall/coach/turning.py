"""Carries places and cells over to a board that is turned or mirrored."""

from castlewall.logic import Grid, Places, grid_of
from castlewall.puzzle import Cell, Orientation


class Turning:
    def __init__(self, grid: Grid, way: Orientation) -> None:
        self._grid, self._way = grid, way
        self._to = grid_of(grid.height, grid.width) if way.transpose else grid
        self._indices: dict[int, int] = {}

    def places(self, places: Places) -> Places:
        turned = 0
        while places:
            index = places.bit_length() - 1
            places ^= 1 << index
            if index not in self._indices:
                self._indices[index] = self._index(index)
            turned |= 1 << self._indices[index]
        return turned

    def _index(self, index: int) -> int:
        """A link goes with the two corners that it parts."""
        grid, to = self._grid, self._to
        plane, index = divmod(index, grid.across)
        one, other = (self._corner(index + step) for step in (0, (0, grid.stride, 1)[plane]))
        return min(one, other) + {0: 0, to.stride: to.across, 1: to.down}[abs(one - other)]

    def _corner(self, index: int) -> int:
        grid = self._grid
        row, column = self._way.cell(divmod(index, grid.stride), grid.width + 1, grid.height + 1)
        return row * self._to.stride + column

    def cell(self, cell: Cell) -> Cell:
        return self._way.cell(cell, self._grid.width, self._grid.height)
