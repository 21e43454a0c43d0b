"""Counts the whole board: how long the numbers make the wall, and how long the cells let it be.

A loop has as many links as cells, and on a chessboard it visits dark and light cells by turns.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import or_

from castlewall.logic.grid import Places
from castlewall.logic.position import Position, Ray


@dataclass(frozen=True, slots=True)
class Length:
    rays: tuple[Ray, ...]  # no two of them count the same link
    least: int  # their numbers, and the wall that is drawn elsewhere
    counted: Places  # the links of those rays
    uncounted: Places  # the open links on none of them
    dark: int  # the cells of each colour that the wall may still visit
    light: int

    @classmethod
    def of(cls, position: Position) -> "Length":
        grid, rays = position.grid, _rays_apart(position)
        counted = reduce(or_, (ray.links for ray in rays), 0)
        elsewhere = grid.links & ~counted
        least = sum(ray.number for ray in rays) + (position.yes & elsewhere).bit_count()
        cells = grid.cells_of_links(grid.links & ~position.no)
        uncounted = position.undecided & elsewhere
        return cls(rays, least, counted, uncounted, cells & grid.dark, cells & ~grid.dark)

    @property
    def most(self) -> int:
        return 2 * min(self.dark.bit_count(), self.light.bit_count())

    @property
    def visited(self) -> int:
        """The cells that the wall cannot do without, if it is as long as it can be."""
        return sum(cells for cells in (self.dark, self.light) if 2 * cells.bit_count() == self.most)


def _rays_apart(position: Position) -> tuple[Ray, ...]:
    """Of each row and column, the one or two rays that need the most wall yet and share no link."""
    chosen: list[Ray] = []
    for rays in position.open_rays_by_line():
        pairs = [(a, b) for a, b in combinations(rays, 2) if not a.links & b.links & ~position.no]
        chosen += max(
            [*pairs, *((ray,) for ray in rays)], key=lambda some: sum(map(position.need, some))
        )
    return tuple(chosen)
