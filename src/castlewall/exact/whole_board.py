"""What the numbers say together, when they leave the wall no cell to spare.

A SAT solver cannot add up the rays of a whole board by itself, so it is told.
"""

from collections.abc import Iterator
from typing import NamedTuple

from castlewall.logic import Places, Position
from castlewall.logic.length import Length
from castlewall.puzzle import Direction


class Total(NamedTuple):
    """So many of these links are wall."""

    links: Places
    number: int


def totals(position: Position, length: Length) -> Iterator[Total]:
    """Those that hold if the numbers make the wall as long as it can be."""
    yield Total(length.uncounted, 0)
    if length.visited == length.dark | length.light:
        for upright in (False, True):
            yield from _between_lines(position, length, upright)


def _between_lines(position: Position, length: Length, upright: bool) -> Iterator[Total]:
    """Every cell of a row has two links. Those not along the row or from above lead on down.

    |           |
    .   .---.   .      4 cells have 8 ends of links. The link along the row is 2 of them, and
    |   |   |   |      2 come from above, so 4 links lead to the next row.
    """
    grid, entering = position.grid, 0
    lines, places = (grid.width, grid.height) if upright else (grid.height, grid.width)
    for line in range(lines):
        start = (0, line) if upright else (line, 0)
        along = grid.ray(start, Direction.DOWN if upright else Direction.RIGHT)
        cells = sum(grid.corner((at, line) if upright else (line, at)) for at in range(places))
        rays = [ray for ray in length.rays if ray.links & along]
        drawn = along & position.yes & ~length.counted
        within = sum(ray.number for ray in rays) + drawn.bit_count()
        entering = 2 * ((cells & length.visited).bit_count() - within) - entering
        onward = grid.join(cells << 1, 0) if upright else grid.join(0, cells << grid.stride)
        yield Total(onward & grid.links, entering)
