"""Odd or even: what any number of rays say together, which a SAT solver cannot see by itself.

A link is wall when its two corners differ, so a ray's number tells whether an odd or an even count
of the corners beside it are inside. So does a known link. These are equations modulo 2, and
elimination finds all that follows from them.
"""

from collections.abc import Iterator

from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, each, first
from castlewall.logic.position import Facts

# An equation is one number: the open corners in it, and bit 0 if an odd count of them is inside.
# That bit is free, since it is a corner of the border.
_ODD = 1


def odd_or_even(position: Position, deadline: Deadline) -> Facts:
    """The corners and links that follow, or a clash. The position must be settled."""
    grid = position.grid
    solved: dict[int, int] = {}  # each equation by its last corner
    for equation in deadline.over(_equations(position)):
        while known := solved.get(equation.bit_length()):
            equation ^= known
        if equation == _ODD:
            return first(grid.border), 0
        if equation:
            solved[equation.bit_length()] = equation

    # Each last corner as a sum of corners that are free to choose.
    sums: dict[Places, int] = {}
    lasts = 0
    for length in deadline.over(sorted(solved)):
        last = 1 << length - 1
        rest = solved[length] ^ last
        for earlier in each(rest & lasts):
            rest ^= earlier ^ sums[earlier]
        sums[last] = rest
        lasts |= last

    facts = [0, 0]  # no and yes
    for corner, total in sums.items():
        if total <= _ODD:
            facts[total] |= corner
            continue
        for near in (corner << 1, corner >> 1, corner << grid.stride, corner >> grid.stride):
            if (differ := total ^ sums.get(near, near)) <= _ODD:
                facts[differ] |= grid.links_of_corners(corner) & grid.links_of_corners(near)
    return facts[1], facts[0]


def _equations(position: Position) -> Iterator[int]:
    grid, free = position.grid, position.undecided
    corners = free & grid.corners
    for link in each(grid.links_of_corners(corners) & ~free):
        yield grid.corners_of_links(link) | bool(link & position.yes)
    for ray in position.rays:
        if ray.links & free:
            beside = grid.corners_of_links(ray.links & grid.links)
            yield beside & corners | (ray.number + (beside & position.yes).bit_count()) % 2
